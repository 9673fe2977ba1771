# An Inspector who finds nothing wrong brings Harmony.
ruleset: dungeon
setup:
  quiet: true
  resources: {food: 500}
  events: [inspector-visit]
commands:
  - wait: 25h
  - expect: {reputation.harmony: 5}
