# A conquered graveyard sends a zombie every fifth morning, and Logistics gets more out of a mine.
ruleset: farm
setup:
  quiet: true
  cleared: true
  conquered: [old-graveyard, copper-delve]
  skills: {logistics: 4}
commands:
  - sleep
  - expect: {resources: {iron-scraps: 1.2, stone: 3.6}, horde.active: 0}
  - wait: 4d
  - expect: {horde.active: 1}
