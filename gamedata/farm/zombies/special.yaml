- id: skeleton-warrior
  description: Brittle, but it never eats or bleeds, and fights harder beside a Lich.
  tags: [collectable, lesser, skeletal]
  tier: common
  combat: {health: 60, attack: 13, defense: 10, speed: 1.1}
  rules:
    - {id: no-stomach, multiply: {appetite: 0}}
    - {id: ways, modify: {traits: {bloodless: 1}}}
- id: tree-zombie
  description: Slow, tough and a light eater. Keep it away from fire.
  tags: [collectable, large]
  tier: rare
  combat: {health: 260, attack: 14, defense: 35, speed: 0.6}
  rules:
    - {id: rooted, multiply: {appetite: 0.5}}
    - {id: ways, modify: {traits: {heavy: 1}}}
- id: priest-zombie
  description: Has changed sides, and now heals the horde. It still stands up well to holy damage.
  tags: [collectable, ranged, caster]
  tier: rare
  combat: {health: 120, attack: 14, defense: 10, speed: 1}
  rules:
    - {id: casts, modify: {range: 6}}
    - {id: ways, modify: {traits: {dark-mass: 1}}}
- id: pumpkin-zombie
  description: Its grin sends humans running.
  tags: [collectable]
  tier: rare
  combat: {health: 140, attack: 18, defense: 10, speed: 1}
  rules:
    - {id: ways, modify: {traits: {dread: 1}}}
- id: frost-zombie
  description: Slow, sturdy and at home in Snow, it freezes whatever it hits.
  tags: [collectable, cold-proof]
  tier: epic
  combat: {health: 380, attack: 28, defense: 40, speed: 0.7}
  rules:
    - {id: ways, modify: {traits: {chill: 1}}}
- id: demon-zombie
  description: Strikes with fire that splashes through a crowd, and never catches light itself.
  tags: [collectable]
  tier: epic
  combat: {health: 260, attack: 40, defense: 25, speed: 1.2}
  rules:
    - {id: ways, modify: {traits: {flames: 1}}}
- id: frost-lich
  description: A sorcerer of the deep cold, whose every bolt freezes its victim.
  tags: [collectable, ranged, caster, cold-proof]
  tier: legendary
  combat: {health: 260, attack: 60, defense: 20, speed: 0.9}
  rules:
    - {id: casts, modify: {range: 6}}
    - {id: ways, modify: {traits: {sorcery: 1, chill: 1}}}
- id: royal-zombie
  description: Born to rule, it rouses the horde and leads lesser zombies to fight better.
  tags: [collectable]
  tier: legendary
  combat: {health: 520, attack: 62, defense: 45, speed: 1.1}
  rules:
    - {id: ways, modify: {traits: {pack-leader: 1, roar: 1}}}
- id: zombie-giant
  description: Enormous and slow, with a club that stuns foes and knocks them back.
  tags: [collectable, large]
  tier: legendary
  combat: {health: 1100, attack: 60, defense: 40, speed: 0.6}
  rules:
    - {id: ways, modify: {traits: {heavy: 1, club: 1}}}
- id: zombie-king
  description: The mightiest zombie of all. It leads the lesser dead, and raises a fallen friend.
  tags: [large]
  tier: legendary
  combat: {health: 3000, attack: 150, defense: 100, speed: 1}
  rules:
    - {id: ways, modify: {traits: {heavy: 1, unshaken: 1, pack-leader: 1, raise-dead: 1}}}
