# A Scared Demon Lord may turn on the dungeon.
ruleset: dungeon
seed: 1
setup:
  time: {day: 40, hour: 8}
  resources: {food: 500}
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8]}
  hallways:
    - {as: mine-way, from: altar, to: mine}
  inhabitants:
    - {as: lord, kind: demon-lord, room: mine, statuses: [terrified]}
commands:
  - wait: 1d
  - expect: {inhabitants.lord: null, invasion.kind: demon-betrayal}
