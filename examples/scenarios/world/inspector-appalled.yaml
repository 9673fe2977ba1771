# An Inspector who finds a ruin sends a raid.
ruleset: dungeon
setup:
  time: {day: 45, hour: 8}
  resources: {food: 500}
  rooms: [{kind: crystal-mine, at: [11, 8], damage: 40%}]
  events: [inspector-visit]
commands:
  - wait: 25h
  - expect: {invasion.kind: raid, reputation.harmony: 0}
