# A fused zombie's numbers come from its parents. These bodies are for one that a setup places, or a raid between farms.
- id: stalker
  description: Fused from a Shambler and a Runner, it dodges blows and goes for the archers.
  tags: [collectable]
  fusedFrom: [shambler, runner]
  tier: rare
  combat: {health: 119, attack: 15.4, defense: 5.25, speed: 2.1}
  rules:
    - {id: nimble, modify: {dodge: 20%}}
    - {id: ways, modify: {traits: {flanker: 1}}}
- id: bloater
  description: A Brute fused with a Spitter, which spits poison and can't be knocked back.
  tags: [collectable, large, ranged]
  fusedFrom: [brute, spitter]
  tier: epic
  combat: {health: 315, attack: 30.8, defense: 31.5, speed: 1.19}
  rules:
    - {id: spits, modify: {range: 6}}
    - {id: ways, modify: {traits: {acid: 1, heavy: 1}}}
- id: wight
  description: A sorcerer with a turn of speed, made by fusing a Ghoul and a Lich.
  tags: [collectable, ranged, caster]
  fusedFrom: [ghoul, lich]
  tier: legendary
  combat: {health: 238, attack: 55.3, defense: 17.5, speed: 1.89}
  rules:
    - {id: casts, modify: {range: 6}}
    - {id: ways, modify: {traits: {sorcery: 1}}}
