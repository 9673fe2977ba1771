# A Slime hybrid works two rooms, a Slime King drives all Slimes, and an Ooze borrows from its neighbours.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500}
  rooms:
    - {as: pool, kind: spawning-pool, at: [8, 3]}
    - {as: mine, kind: crystal-mine, at: [14, 8]}
    - {as: deep, kind: crystal-mine, at: [2, 8]}
    - {as: grove, kind: mushroom-grove, at: [8, 14]}
  hallways:
    - {as: pool-way, from: altar, to: pool}
    - {as: mine-way, from: altar, to: mine}
    - {as: deep-way, from: altar, to: deep}
    - {as: grove-way, from: altar, to: grove}
  inhabitants:
    - {as: blob, kind: slime}
    - {as: drip, kind: slime, room: grove}
    - {as: ooze, kind: shape-stealing-ooze, room: grove}
commands:
  - fuse: {in: pool, parents: [blob, goblin-1], as: goo}
  - wait: 1d
  - expect: {inhabitants.goo.kind: slime-hybrid, inhabitants.ooze.efficiency: 1.1}
  - assign: {who: goo, to: mine}
  - assign: {who: goo, to: deep, also: true}
  - expect: {rooms.deep.rates.crystals: 4.2}  # 5 x 0.7 x 1.2 pure
  - wait: 1h
