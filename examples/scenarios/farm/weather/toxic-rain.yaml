# Toxic Rain waters, warps, and burns the hungry.
ruleset: farm
setup:
  quiet: true
  cleared: true
  weather: toxic-rain
  time: {day: 1, hour: 5}
  plots: [{as: p, at: [0, 0], seed: ancient-seed}]
  zombies: [{as: bob, kind: shambler, order: follow, personality: loyal}]
commands:
  - wait: 3h
  - expect: {buildings.p.crop: {mutation: 7.5%, wetFor: 6h}, zombies.bob.wounds: 6%}   # hungry from 06:00
