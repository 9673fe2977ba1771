# Checks the projects of the basic branch of research, in order.
ruleset: dungeon
setup:
  quiet: true
  resources: {research: 700, food: 500}
  rooms:
    - {as: library, kind: shadow-library, at: [8, 2]}
    - {as: mine, kind: crystal-mine, at: [14, 8]}
    - {as: grove, kind: mushroom-grove, at: [2, 8]}
  hallways:
    - {from: altar, to: library}
    - {from: altar, to: mine}
    - {from: altar, to: grove}
  inhabitants:
    - {as: ann, kind: turncoat, room: mine}
    - {as: bob, kind: turncoat, room: grove}
commands:
  - research: advanced-farming
  - expect: {rejected: locked}
  - research: improved-mining
  - wait: 5d
  - expect: {rooms.mine.rates.crystals: 7.2}  # 6 x 1.2
  - research: advanced-farming
  - wait: 10d
  - expect: {rooms.grove.rates.food: 15.84}  # 8 x 1.2 fed x (1 + 25% day + 20% floor 1 + 20%), in Darkness
  - research: efficient-construction
  - wait: 20d
  - build: {kind: spawning-pool, at: [0, 0], as: pool}
  # 10% off and 10% in Harvest; 240 / 1.25
  - expect: {rooms.pool.job.paid.crystals: 28, rooms.pool.job.left: 3h 12m}
