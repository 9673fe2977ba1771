# A player with no seed, crop, zombie or coin is given a seed and water.
ruleset: farm
setup:
  quiet: true
  cleared: true
  resources: {dark-coins: 0, shambler-seed: 0, blood-water: 0}
commands:
  - wait: 3h
  - expect: {resources.shambler-seed: 1, resources.blood-water: 10}
