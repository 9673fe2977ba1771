# With a Teleporter a journey takes a single tick.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 30
  buildings: [{kind: teleporter, at: [0, 10]}]
commands:
  - travel: frozen-tundra
  - return
  - expect: {tick: 2}
