# The crops that winter finds in the ground are snowed under, or killed back.
ruleset: farm
seed: 2
setup:
  cleared: true
  time: {day: 46, hour: 0}
  weather: snow
  plots: [{as: p, at: [0, 0], size: [8, 2], seed: ancient-seed}]
  zombies: [{kind: shambler}]
commands:
  - wait: 14d
  - expect: {buildings.p-1.crop.ripe: false}   # dry and cold, it grows at a quarter of the pace at best
