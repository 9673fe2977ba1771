# Kinds that are won by conquest, by research on a specimen, or by a quest.
- id: suicide-bomber
  description: Runs up to the enemy and explodes, with no regard for friends nearby. Good for one battle.
  tags: [collectable, lesser]
  tier: rare
  combat: {health: 90, attack: 20, defense: 0, speed: 1.6}
  rules:
    - {id: ways, modify: {traits: {powder-keg: 1}}}
- id: zombie-hound
  description: A fast flanker whose bite draws blood. Left idle, it guards the farm.
  tags: [collectable, lesser]
  tier: rare
  combat: {health: 110, attack: 18, defense: 5, speed: 2.4}
  rules:
    - {id: ways, modify: {traits: {flanker: 1, slash: 1}}}
    - {id: watchdog, to: {is: idle}, modify: {guard: 1}}
- id: werewolf
  name: Werewolf Zombie
  description: A quick slasher that grows fiercer as it is hurt, and fiercer again at night.
  tags: [collectable, cold-proof]
  tier: epic
  combat: {health: 220, attack: 32, defense: 15, speed: 1.9}
  rules:
    - {id: ways, modify: {traits: {slash: 1, fury: 3}}}
    - {id: moonstruck, to: {if: {phase: night}}, modify: {attack: 25%}}
- id: mutant
  name: Mutant Zombie
  description: Poisons the foes around it, and has room for an extra mutation.
  tags: [collectable]
  tier: epic
  combat: {health: 260, attack: 26, defense: 20, speed: 1}
  rules:
    - {id: ways, modify: {traits: {toxic-cloud: 1}}}
    - {id: unstable-flesh, modify: {mutationSlots: 1}}
- id: zombie-spider
  description: Attacks from a distance, and slows its victims with webs.
  tags: [collectable, ranged]
  tier: epic
  combat: {health: 150, attack: 32, defense: 15, speed: 1.4}
  rules:
    - {id: spins, modify: {range: 4}}
    - {id: ways, modify: {traits: {webs: 1}}}
- id: patchwork-titan
  description: The Mad Scientist's masterpiece. No seed grows it.
  tags: [collectable, large]
  tier: legendary
  combat: {health: 1300, attack: 70, defense: 60, speed: 0.9}
  rules:
    - {id: ways, modify: {traits: {heavy: 1, blood-soaked: 1, club: 1}}}
    - {id: spare-limbs, modify: {hits: 1, mutationSlots: 1}}
