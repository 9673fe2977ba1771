# Raiders who meet nobody take a tenth of the stores, and no more.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 6
  events: [raid-warning]
  resources: {dark-coins: 1000, stone: 100, days-unrobbed: 20}
commands:
  - wait: 1h
  - expect: {lastBattle: {target: angry-mob, won: false}, resources.dark-coins: 900, resources.stone: 90, resources.days-unrobbed: 0, resources.vitality: 75}
