# In summer by day a watered seed takes its listed time: 2, 5, 10 and 15 real minutes, and so on.
ruleset: farm
setup:
  quiet: true
  cleared: true
  time: {day: 16, hour: 8}
  plots:
    - {as: shambler, at: [0, 0], seed: shambler-seed}
    - {as: runner, at: [1, 0], seed: runner-seed}
    - {as: brute, at: [2, 0], seed: brute-seed}
    - {as: spitter, at: [3, 0], seed: spitter-seed}
    - {as: ancient, at: [4, 0], seed: ancient-seed}
    - {as: mystery, at: [5, 0], seed: mystery-seed}
commands:
  - expect: {buildings.shambler.crop.left: 96m, buildings.runner.crop.left: 4h, buildings.brute.crop.left: 8h, buildings.spitter.crop.left: 12h}
  - expect: {buildings.ancient.crop.left: 4d, buildings.mystery.crop.left: 1d, buildings.spitter.crop.twins: 5%}
  - expect: {buildings.shambler.crop.stage: fresh-grave, buildings.shambler.crop.mutation: 5%, buildings.shambler.crop.twins: 1%}
  - wait: 120
  - expect: {buildings.shambler.crop.stage: bone-sprout}
  - wait: 120
  - expect: {buildings.shambler.crop.stage: rising-corpse}
  - wait: 239
  - expect: {buildings.shambler.crop.stage: half-risen}
  - wait: 1
  - expect: {buildings.shambler.crop.stage: fully-grown}
