# A fungal floor feeds its Groves and Myconids, and in time takes over the floor below.
ruleset: dungeon
setup:
  quiet: true
  floors: [[], [fungal-biome], []]
  rooms:
    - {as: grove, kind: mushroom-grove, floor: 2, at: [0, 0]}
    - {as: other, kind: mushroom-grove, floor: 2, at: [10, 0]}
  links: [{kind: stairs, from: altar, to: grove}, {kind: stairs, from: altar, to: other}]
  inhabitants: [{as: morel, kind: myconid, room: grove}]
commands:
  - switch: {what: morel, rule: budding, on: false}
  - expect:
      inhabitants.morel.efficiency: 3         # 1 + 20% Yummy + 40% at home + 20% day + 40% Growth + 80%
      rooms.grove.rates.food: 86.4            # 8 x 3 x (1 + 30% damp + 20% fed) x (1.75 + 60% + 5%)
  - wait: 90d
  - expect: {floors.2.fungal-biome: true}
