# Blood Rain waters every crop and speeds it by a quarter.
ruleset: farm
setup:
  quiet: true
  cleared: true
  time: {day: 16, hour: 8}
  research: [rain-calling]
  resources: {blood-water: 0}
  buildings: [{as: well, kind: blood-well, at: [5, 5]}]
  plots: [{as: p, at: [0, 0]}]
  zombies: [{as: bob, kind: shambler, order: follow, personality: loyal}]
commands:
  - plant: {plot: p, seed: shambler-seed}
  - use: {rule: call-blood-rain}
  - expect: {buildings.p.crop: {dry: false, growth: 125%, score: 50}, rates.blood-water: 6, zombies.bob.happiness: 55}
  - wait: 1h
  - expect: {buildings.p.crop.wetFor: 1d}
