# The events that change production, all at once.
ruleset: dungeon
setup:
  quiet: true
  resources: {corruption: 1}
  rooms:
    - {as: mine, kind: crystal-mine, at: [11, 8], features: [arcane-crystals]}
    - {as: grove, kind: mushroom-grove, at: [8, 11]}
    - {as: books, kind: shadow-library, at: [7, 5]}
  doors: [[altar, mine], [altar, grove], [altar, books]]
  inhabitants: [{kind: kobold, room: mine}, {kind: kobold, room: grove}, {as: clatter, kind: skeleton, room: books}]
  events: [rain, blight, rich-seam, wild-surge, haunting, full-moon, restless-dead]
commands:
  - wait: 1h
  - expect:
      rooms.mine.rates.crystals: 13.65        # 7.8 x (1 + 25% seam + 50% surge)
      rooms.mine.rates.flux: 1.25
      rooms.mine.fear: 1                      # 1 - 1 for the Altar + 1
      rooms.grove.rates.food: 23.92           # 8 x 1.3 x (1 + 20% + 25% + 50% + 10% rain - 25% blight + 50% surge)
      inhabitants.clatter.efficiency: 1.035   # 0.9 x (1 - 10% + 25%)
