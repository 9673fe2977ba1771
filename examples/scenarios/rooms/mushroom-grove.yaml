# A Grove with three neighbours. Food has +95% from the world: 50% Growth, 25% day and 20% floor 1.
ruleset: dungeon
setup:
  quiet: true
  rooms:
    - {as: grove, kind: mushroom-grove, at: [14, 8], upgrades: [giant-mushrooms, bioluminescent-garden]}
    - {as: lake, kind: underground-lake, at: [13, 5]}
    - {as: library, kind: shadow-library, at: [15, 10]}
    - {as: plot, kind: mushroom-grove, at: [17, 8]}
  hallways:
    - {from: altar, to: grove}
  doors:
    - [grove, lake]
    - [grove, library]
    - [grove, plot]
  inhabitants:
    - {as: ann, kind: turncoat, room: grove}
    - {as: bob, kind: turncoat, room: plot}
commands:
  # 8 x (1 + 100% + 20% fed + 60% Lake) x 1.95, and 5% of that
  - expect: {rooms.grove.rates.food: 43.68, rooms.grove.rates.flux: 2.184, rooms.grove.fear: 0}
  - expect: {rooms.plot.rates.food: 21.06}  # 8 x (1 + 20% fed + 10% light + 5% spores) x 1.95
