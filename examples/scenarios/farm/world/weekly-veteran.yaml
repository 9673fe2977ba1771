# The weekly quest counts a zombie when it reaches level 10.
ruleset: farm
setup:
  quiet: true
  cleared: true
  events: [weekly-veteran]
  resources: {brainz: 4}
  zombies: [{as: bob, kind: shambler, level: 9, personality: loyal}]
commands:
  - wait: 4h
  - expect: {resources.soul-essence: 0}
  - use: {rule: treat, on: bob}
  - use: {rule: treat, on: bob}
  - use: {rule: treat, on: bob}
  - use: {rule: treat, on: bob}
  - wait: 6h
  - expect: {zombies.bob.level: 10, resources.soul-essence: 1}   # 200 experience, and the level costs 180
