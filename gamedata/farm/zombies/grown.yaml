- id: shambler
  description: The plain, cheap zombie. Shamblers attack faster when they crowd together.
  tags: [collectable, lesser]
  tier: common
  combat: {health: 100, attack: 10, defense: 5, speed: 1}
  rules:
    - {id: ways, modify: {traits: {swarm: 1}}}
- id: runner
  description: Quick, frail and hard to hit, it slips past the front line to get at the archers.
  tags: [collectable, lesser]
  tier: common
  combat: {health: 70, attack: 12, defense: 0, speed: 2}
  rules:
    - {id: nimble, modify: {dodge: 20%}}
    - {id: ways, modify: {traits: {flanker: 1}}}
- id: spitter
  description: Spits poison from a distance, and backs away from anything that comes close.
  tags: [collectable, ranged]
  tier: rare
  combat: {health: 80, attack: 20, defense: 5, speed: 1}
  rules:
    - {id: spits, modify: {range: 6}}
    - {id: ways, modify: {traits: {acid: 1}}}
- id: brute
  description: A slow wall of muscle that charges in, smashes defences and rouses its friends.
  tags: [collectable, large]
  tier: rare
  combat: {health: 300, attack: 24, defense: 30, speed: 0.7}
  rules:
    - {id: ways, modify: {traits: {heavy: 1, charge: 1, roar: 1}}}
- id: ghoul
  description: A swift killer that leaps over the front line to reach archers and winches.
  tags: [collectable]
  tier: epic
  combat: {health: 180, attack: 34, defense: 15, speed: 1.8}
  rules:
    - {id: ways, modify: {traits: {pounce: 1}}}
- id: lich
  description: A frail sorcerer whose dark magic ignores armour and wards its friends.
  tags: [collectable, ranged, caster]
  tier: epic
  combat: {health: 160, attack: 45, defense: 10, speed: 0.9}
  rules:
    - {id: casts, modify: {range: 6}}
    - {id: ways, modify: {traits: {sorcery: 1}}}
- id: ancient-one
  description: Huge, and too old to be frightened or stunned. Its blows infect the living.
  tags: [collectable, large]
  tier: legendary
  combat: {health: 800, attack: 70, defense: 60, speed: 0.8}
  rules:
    - {id: ways, modify: {traits: {heavy: 1, unshaken: 1, infection: 1}}}
