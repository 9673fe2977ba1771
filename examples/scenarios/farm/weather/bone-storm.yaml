# A Bone Storm cuts whoever is outside.
ruleset: farm
setup:
  quiet: true
  cleared: true
  weather: bone-storm
  zombies: [{as: bob, kind: shambler, order: follow, personality: loyal}]
commands:
  - wait: 3h
  - expect: {zombies.bob.wounds: 6%}
