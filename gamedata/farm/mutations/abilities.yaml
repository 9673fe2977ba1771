- {id: acid-spit, tags: [ability], rarity: common-mutation, rules: [{id: spits, modify: {range: 4, traits: {acid: 1}}}]}
- {id: slippery, tags: [ability], rarity: common-mutation, rules: [{id: slips, modify: {dodge: 15%}}]}
- {id: quick-study, tags: [ability], rarity: common-mutation, rules: [{id: learns, modify: {learning: 50%}}]}
- id: green-thumb
  tags: [ability]
  rarity: common-mutation
  rules:
    - {id: oozes, on: {every: 4h}, within: 3, to: {is: dry}, do: [water]}
- id: grave-nose
  tags: [ability]
  rarity: common-mutation
  rules:
    - {id: digs, on: {every: 1d}, at: 7h, do: [gain: {bones: 2}]}
- id: regeneration
  tags: [ability]
  rarity: rare-mutation
  rules:
    - {id: knits, on: {every: 1h}, to: {is: wounded}, do: [heal: 25%]}
    - {id: in-battle, modify: {traits: {regeneration: 1}}}
- {id: berserker, tags: [ability], rarity: rare-mutation, rules: [{id: rage, modify: {traits: {fury: 10}}}]}
- id: pack-leader
  tags: [ability]
  rarity: rare-mutation
  rules:
    - {id: heartens, on: {every: 1d}, at: 7h, within: 5, do: [cheer: 5]}
    - {id: in-battle, modify: {traits: {pack-leader: 1}}}
- {id: phantom, tags: [ability, apex], rarity: legendary-mutation, rules: [{id: fades, modify: {dodge: 40%}}]}
- id: necromancer
  tags: [ability, apex]
  rarity: legendary-mutation
  rules:
    - {id: mends, on: {every: 4h}, within: 5, to: {is: wounded}, do: [heal: 20%]}
    - {id: in-battle, modify: {traits: {raise-dead: 1}}}
- {id: toxic-cloud, tags: [ability], rarity: common-mutation, rules: [{id: reeks, modify: {traits: {toxic-cloud: 1}}}]}
- {id: infectious-bite, tags: [ability], rarity: rare-mutation, rules: [{id: bites, modify: {traits: {infection: 1}}}]}
- {id: thunderclap, tags: [ability], rarity: rare-mutation, rules: [{id: claps, modify: {traits: {thunderclap: 1}}}]}
- {id: explosive, tags: [ability, apex], rarity: legendary-mutation, rules: [{id: bursts, modify: {traits: {explosive: 1}}}]}
