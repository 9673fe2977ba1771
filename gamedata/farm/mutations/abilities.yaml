- id: acid-spit
  description: Lets it attack from a distance, with spit that poisons.
  tags: [ability]
  rarity: common-mutation
  rules:
    - {id: spits, modify: {range: 4, traits: {acid: 1}}}
- {id: slippery, description: Some blows simply slide off it., tags: [ability], rarity: common-mutation, rules: [{id: slips, modify: {dodge: 15%}}]}
- id: quick-study
  description: It gets more out of training than a zombie has any right to.
  tags: [ability]
  rarity: common-mutation
  rules:
    - {id: learns, modify: {learning: 50%}}
- id: green-thumb
  description: It oozes, and so waters the dry crops near it.
  tags: [ability]
  rarity: common-mutation
  rules:
    - {id: oozes, on: {every: 4h}, within: 3, to: {is: dry}, do: [water]}
- id: grave-nose
  description: It sniffs out a few Bones every morning.
  tags: [ability]
  rarity: common-mutation
  rules:
    - {id: digs, on: {every: 1d}, at: 7h, do: [gain: {bones: 2}]}
- id: regeneration
  description: Its flesh knits back together, on the farm and in the thick of battle.
  tags: [ability]
  rarity: rare-mutation
  rules:
    - {id: knits, on: {every: 1h}, to: {is: wounded}, do: [heal: 25%]}
    - {id: in-battle, modify: {traits: {regeneration: 1}}}
- id: berserker
  description: The worse it is hurt, the harder it hits.
  tags: [ability]
  rarity: rare-mutation
  rules:
    - {id: rage, modify: {traits: {fury: 10}}}
- id: pack-leader
  description: It cheers its neighbours at home, and leads lesser zombies in battle.
  tags: [ability]
  rarity: rare-mutation
  rules:
    - {id: heartens, on: {every: 1d}, at: 7h, within: 5, do: [cheer: 5]}
    - {id: in-battle, modify: {traits: {pack-leader: 1}}}
- id: phantom
  description: It is only partly there, and many blows miss it altogether.
  tags: [ability, apex]
  rarity: legendary-mutation
  rules:
    - {id: fades, modify: {dodge: 40%}}
- id: necromancer
  description: It mends the wounded near it at home, and raises a fallen friend in battle.
  tags: [ability, apex]
  rarity: legendary-mutation
  rules:
    - {id: mends, on: {every: 4h}, within: 5, to: {is: wounded}, do: [heal: 20%]}
    - {id: in-battle, modify: {traits: {raise-dead: 1}}}
- id: toxic-cloud
  description: It reeks so badly that foes nearby are poisoned.
  tags: [ability]
  rarity: common-mutation
  rules:
    - {id: reeks, modify: {traits: {toxic-cloud: 1}}}
- id: infectious-bite
  description: Humans that it bites may be infected, and then rise on your side when they die.
  tags: [ability]
  rarity: rare-mutation
  rules:
    - {id: bites, modify: {traits: {infection: 1}}}
- id: thunderclap
  description: Now and then it stuns the foes in front of it with a clap.
  tags: [ability]
  rarity: rare-mutation
  rules:
    - {id: claps, modify: {traits: {thunderclap: 1}}}
- id: explosive
  description: It blows up when it falls, hurting friend and foe alike.
  tags: [ability, apex]
  rarity: legendary-mutation
  rules:
    - {id: bursts, modify: {traits: {explosive: 1}}}
