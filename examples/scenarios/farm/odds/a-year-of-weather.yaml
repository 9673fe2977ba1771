# Plays two years of random weather, on a farm that is stocked so that the rare events can happen.
ruleset: farm
seed: 1
setup:
  cleared: true
  level: 20
  resources: {meat: 0}
  time: {day: 1, hour: 8}
  buildings:
    - {kind: graveyard-pit, at: [0, 10]}
    - {kind: training-dummy, at: [4, 10]}
    - {kind: training-grounds, at: [8, 10]}
  plots: [{as: p, at: [0, 0], size: [8, 2], seed: ancient-seed}]
  zombies: [{kind: shambler, count: 15, happiness: 100}]
commands:
  - wait: 120d
  - expect: {ground.dead-tree.count: {atLeast: 4}, date.day: 121}
