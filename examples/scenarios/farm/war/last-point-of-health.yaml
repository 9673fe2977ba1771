# On this seed the second Shambler ends the battle with 1 of its 100 points of health, and comes home with just that.
ruleset: farm
seed: 115
setup:
  quiet: true
  cleared: true
  time: {day: 16, hour: 8}
  zombies: [{as: a, kind: shambler, count: 3, personality: loyal}]
commands:
  - siege: {target: millbrook, squad: [a-1, a-2, a-3]}
  - fight: 3600
  - expect: {zombies.a-2.wounds: 99%}
