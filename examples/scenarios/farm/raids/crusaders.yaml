# From level 34 the raiders are crusaders.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 34
  events: [raid-warning]
commands:
  - wait: 1h
  - expect: {lastBattle: {target: crusaders, won: false}}
