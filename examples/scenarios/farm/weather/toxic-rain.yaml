# Toxic Rain waters, burns the hungry, and warps the crops that are planted in it or in the 18 hours after.
ruleset: farm
setup:
  quiet: true
  cleared: true
  weather: toxic-rain
  research: [fog-calling]
  time: {day: 1, hour: 5}
  resources: {shambler-seed: 0, ancient-seed: 3}
  plots: [{as: p, at: [0, 0], seed: ancient-seed}, {as: during, at: [1, 0]}, {as: soon, at: [2, 0]}, {as: late, at: [3, 0]}]
  zombies: [{as: bob, kind: shambler, order: follow, personality: loyal}]
commands:
  - plant: {plot: during, seed: ancient-seed}
  - wait: 3h
  - expect: {buildings.p.crop: {mutation: 5%, wetFor: 6h}, buildings.during.crop.mutation: 7.5%, zombies.bob.wounds: 6%}   # hungry from 06:00
  - use: {rule: call-fog}   # ends the rain
  - wait: 17h
  - plant: {plot: soon, seed: ancient-seed}
  - wait: 2h
  - plant: {plot: late, seed: ancient-seed}
  - expect: {buildings.soon.crop.mutation: 7.5%, buildings.late.crop.mutation: 5%}
