# Five days at a Training Station bring 10% and then a gift.
ruleset: dungeon
setup:
  quiet: true
  resources: {food: 500}
  rooms:
    - {as: well, kind: soul-well, at: [14, 8], features: [inhabitant-training-station]}
  hallways:
    - {from: altar, to: well}
  inhabitants:
    - {as: spark, kind: summoned-elemental, room: well}
commands:
  - switch: {what: well, rule: raising, on: false}
  - expect: {rooms.well.capacity: 1}
  - wait: 4d
  - expect: {inhabitants.spark.efficiency: 1.08, inhabitants.spark.statuses.count: 1}
  - wait: 2d
  - expect: {inhabitants.spark.statuses.practised.stacks: 5, inhabitants.spark.statuses.count: 2}
