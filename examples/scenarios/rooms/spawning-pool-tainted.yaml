# A Pool beside a Torture Chamber breeds corrupted variants, and its ooze brings greater things.
ruleset: dungeon
setup:
  quiet: true
  resources: {food: 500}
  rooms:
    - {as: pool, kind: spawning-pool, at: [14, 8], upgrades: [accelerated-mutation, primordial-ooze]}
    - {as: cells, kind: torture-chamber, at: [14, 5]}
    - {as: beds, kind: barracks, at: [2, 8], upgrades: [bunks, expansion]}
  hallways:
    - {from: altar, to: pool}
    - {from: altar, to: beds}
  doors:
    - [pool, cells]
  inhabitants:
    - {as: ann, kind: turncoat, room: pool}
commands:
  # (0.25 + 3) less 10%
  - expect: {rooms.pool.work.spawning.pace: 1.5, rooms.pool.rates.corruption: 2.925, rooms.beds.capacity: 10}
  - wait: 200
  - expect: {population: 6, inhabitants.5.statuses.corrupted-variant.id: corrupted-variant}
  - wait: 760  # 1440 / 1.5 in all: four more, and one from the ooze
  - expect: {population: 10}
  - wait: 2d
  - expect: {population: 17}  # it stops at 2 + 1 + 10 slots and 4 spare beds
