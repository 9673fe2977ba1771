# Five ranks of Accelerated Growth take a quarter off the time, and a Greenhouse takes half of the rest.
ruleset: farm
setup:
  quiet: true
  cleared: true
  skills: {accelerated-growth: 5}
  buildings: [{kind: greenhouse, at: [0, 10]}]
  plots: [{as: outside, at: [0, 0], seed: brute-seed}, {as: inside, at: [1, 11], seed: brute-seed}]
commands:
  - expect: {buildings.outside.crop.left: 5h, buildings.inside.crop.left: 2h 30m}   # 8h x 0.75, at spring's 120%
