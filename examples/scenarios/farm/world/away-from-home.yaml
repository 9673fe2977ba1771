# The forest is an hour away, and nothing is planted or besieged from there.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 10
  zombies: [{as: bob, kind: shambler, personality: loyal}]
commands:
  - travel: haunted-forest
  - pet: bob
  - expect: {rejected: away, tick: 300}
  - siege: {target: millbrook, squad: [bob]}
  - expect: {rejected: away}
  - travel: forgotten-cemetery   # No short cut: this takes the hour too.
  - pet: bob
  - expect: {tick: 600}
