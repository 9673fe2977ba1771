# What depth does to Mines, Lakes, Corruption and fear. It is day in the Season of Growth: Food has +25% and +50%.
ruleset: dungeon
setup:
  quiet: true
  floors: [[], [], [], [], [rare-ore], [], [], [mithril], [], []]
  rooms:
    - {as: mine-2, kind: crystal-mine, floor: 2, at: [0, 0]}
    - {as: mine-5, kind: crystal-mine, floor: 5, at: [0, 0]}
    - {as: mine-8, kind: crystal-mine, floor: 8, at: [0, 0]}
    - {as: lake-4, kind: underground-lake, floor: 4, at: [0, 0]}
    - {as: books-6, kind: shadow-library, floor: 6, at: [0, 0]}
    - {as: books-9, kind: shadow-library, floor: 9, at: [0, 0]}
    - {as: lake-7, kind: underground-lake, floor: 7, at: [0, 0]}
    - {as: lake-10, kind: underground-lake, floor: 10, at: [0, 0], features: [arcane-crystals]}
  links:
    - {kind: stairs, from: altar, to: mine-2}
    - {kind: elevator, from: mine-2, to: lake-4}
    - {kind: stairs, from: lake-4, to: mine-5}
    - {kind: stairs, from: mine-5, to: books-6}
    - {kind: stairs, from: books-6, to: lake-7}
    - {kind: stairs, from: lake-7, to: mine-8}
    - {kind: stairs, from: mine-8, to: books-9}
    - {kind: stairs, from: books-9, to: lake-10}
  inhabitants:
    - {kind: kobold, room: mine-2}
    - {kind: kobold, room: mine-5}
    - {kind: stone-elemental, room: mine-8}
    - {kind: kobold, room: lake-4}
    - {kind: kobold, room: lake-7}
    - {kind: stone-elemental, room: lake-10}
commands:
  - expect:
      rooms.mine-2.rates.crystals: 7.2        # 5 x 1.2 x 1.2 pure
      rooms.mine-5.rates.crystals: 8.64       # 7.2 x (1 + 2 x 10%)
      rooms.mine-5.rates.gold: 0.36           # 0.25 x 1.2 x 1.2
      rooms.mine-8.rates.crystals: 14.4       # 7.2 x (1 + 5 x 20%)
      rooms.mine-8.rates.gold: 1.44           # 0.5 x 1.2 x 1.2 Vein Sense x 2
      rooms.lake-4.rates.food: 10             # 5 x 1.25 river x (1.75 - 15%)
      rooms.lake-7.rates.food: 9.0625         # 6.25 x (1.75 - 30%)
      rooms.lake-10.rates.food: 6.25          # 6.25 x 0.8 Slow x (1.75 - 50%)
      rooms.lake-10.rates.flux: 1.5           # 1 x 1.5
      rooms.books-6.rates.corruption: 0.2875  # 0.25 x (1 + 3 x 5%)
      rooms.books-9.rates.corruption: 0.4     # 0.25 x (1 + 6 x 10%)
      rooms.mine-2.fear: 1
      rooms.mine-5.fear: 2
      rooms.mine-8.fear: 3
      rooms.lake-10.fear: 3
  - wait: 1h
