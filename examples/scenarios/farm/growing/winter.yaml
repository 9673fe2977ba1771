# Winter and snow halve growth once, and a Greenhouse keeps both out.
ruleset: farm
setup:
  quiet: true
  cleared: true
  time: {day: 46, hour: 8}
  weather: snow
  resources: {runner-seed: 2, spitter-seed: 1}
  buildings:
    - {kind: greenhouse, at: [0, 10]}
    - {as: pit, kind: graveyard-pit, at: [10, 10]}
  plots:
    - {as: outside, at: [0, 0], seed: shambler-seed}
    - {as: frost, at: [1, 0], seed: frost-seed}
    - {as: bare, at: [2, 0]}
    - {as: inside, at: [1, 11]}
  zombies: [{kind: shambler}]
commands:
  - expect: {buildings.outside.crop.growth: 50%, buildings.frost.crop.growth: 100%, buildings.pit.produces.bones: 0.9375}   # 1.25 x 0.75
  - plant: {plot: bare, seed: runner-seed}
  - expect: {rejected: locked}
  - plant: {plot: bare, seed: spitter-seed}
  - expect: {rejected: locked}
  - plant: {plot: inside, seed: runner-seed}
  - water: inside
  - expect: {buildings.inside.crop.growth: 100%, buildings.inside.crop.left: 2h}
