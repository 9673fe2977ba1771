- id: forgotten-cemetery
  cost: {energy: 10}
  rules:
    - {id: dig-old-graves, tags: [gathering], on: use, cooldown: 20h, cost: {energy: 10}, do: [gain: {bones: 15, stone: 8, rotten-wood: 5}]}
    - {id: search-the-chapel, tags: [gathering], on: use, cooldown: 3d, cost: {energy: 10}, do: [gain: {shambler-seed: 1, skeleton-seed: 1}]}
    - id: cemetery-folk
      on: start
      do: [event: grave-keeper, oneOf: [{weight: 1, do: [event: bone-collector]}, {weight: 1, do: [event: wandering-spirit]}, {weight: 2}]]
- id: haunted-forest
  requires: {level: {atLeast: 10}}
  cost: {energy: 10}
  rules:
    - {id: fell-dark-trees, tags: [gathering], on: use, cooldown: 20h, cost: {energy: 10}, do: [gain: {rotten-wood: 25, dark-wood: 2}]}
    - {id: pick-mushrooms, tags: [gathering], on: use, cooldown: 20h, cost: {energy: 5}, do: [gain: {herbs: 6}]}
    - id: forest-folk
      on: start
      do: [event: mad-scientist, oneOf: [{weight: 1, do: [event: death-merchant]}, {weight: 1, do: [event: wounded-traveller]}, {weight: 2}]]
- id: abandoned-city
  requires: {level: {atLeast: 20}}
  cost: {energy: 15}
  rules:
    - {id: strip-the-shops, tags: [gathering], on: use, cooldown: 20h, cost: {energy: 15}, do: [gain: {iron-scraps: 10, cloth: 8, glass: 6}]}
    - {id: city-folk, on: start, chance: 50%, do: [event: death-merchant]}
- id: toxic-wasteland
  requires: {level: {atLeast: 25}}
  cost: {energy: 20}
  rules:
    - {id: drain-the-barrels, tags: [gathering], on: use, cooldown: 20h, cost: {energy: 15}, do: [gain: {mutagenic-gel: 3, radioactive-waste: 2}]}
- id: frozen-tundra
  requires: {level: {atLeast: 30}}
  cost: {energy: 25}
  rules:
    - {id: cut-the-ice, tags: [gathering], on: use, cooldown: 20h, cost: {energy: 15}, do: [gain: {ice-crystal: 3, swamp-tar: 2}]}
    - {id: snowstorms, to: {if: {not: {is: cold-proof}}}, modify: {traits: {slowed: 2}}}
- id: volcano-lair
  requires: {level: {atLeast: 40}}
  cost: {energy: 30}
  rules:
    - {id: quarry-obsidian, tags: [gathering], on: use, cooldown: 20h, cost: {energy: 20}, do: [gain: {obsidian: 3, bones: 40, dark-essence: 1}]}
