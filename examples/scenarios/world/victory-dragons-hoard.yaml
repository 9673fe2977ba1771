# The Dragon's Hoard victory takes a Dragon and 10,000 Gold for thirty midnights.
ruleset: dungeon
setup:
  quiet: true
  resources: {gold: 10000, food: 500}
  floors: [[], []]
  rooms:
    - {as: grove, kind: mushroom-grove, at: [8, 11]}
    - {as: throne, kind: throne-room, at: [11, 8]}
    - {as: lair, kind: treasure-vault, floor: 2, at: [0, 0], features: [dragons-hoard-core]}
  doors: [[altar, grove], [altar, throne]]
  links: [{kind: stairs, from: altar, to: lair}]
  inhabitants: [{as: smaulder, kind: dragon, room: lair}, {kind: kobold, room: grove}, {kind: kobold, room: grove}]
commands:
  - wait: 29d
  - expect: {victories: [], tallies.dragon-days: 29}
  - wait: 1d
  - expect: {victories: [dragons-hoard]}
  - dismiss: smaulder
  - wait: 1d
  - expect: {victories: [dragons-hoard], tallies.dragon-days: 0}
