# A Hungry Slime dissolves 5% of its room an hour.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 0}
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8]}
  hallways:
    - {as: mine-way, from: altar, to: mine}
  inhabitants:
    - {as: blob, kind: slime, room: mine, unfed: 6}
commands:
  - wait: 3h
  - expect: {rooms.mine.damage: 15%}
