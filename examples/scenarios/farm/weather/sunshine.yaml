# Sunshine slows a crop and dries it sooner.
ruleset: farm
setup:
  quiet: true
  cleared: true
  weather: sunshine
  plots: [{as: p, at: [0, 0], seed: shambler-seed}]
  zombies: [{kind: shambler}]
commands:
  - expect: {buildings.p.crop: {growth: 108%, wetFor: 18h}}
  - wait: 2h
