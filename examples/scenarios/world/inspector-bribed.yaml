# A bribed Inspector makes no report.
ruleset: dungeon
setup:
  time: {day: 31, hour: 8}
  resources: {food: 500, gold: 30}
  rooms: [{kind: crystal-mine, at: [11, 8], damage: 40%}]
  events: [inspector-visit]
commands:
  - wait: 1m
  - use: {rule: bribe-the-inspector}
  - expect: {resources.gold: 0, omens.inspector-visit: null}
  - wait: 25h
  - expect: {invasion: null}
