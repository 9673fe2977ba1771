# Crops that are left out all autumn meet grave robbers and a Bone Storm.
ruleset: farm
seed: 3
setup:
  cleared: true
  level: 5
  time: {day: 29, hour: 0}
  plots: [{as: p, at: [0, 0], size: [8, 8], seed: ancient-seed, statuses: [snowed-under]}]
commands:
  - wait: 12d
  - expect: {buildings.p-64.crop.statuses.bone-meal.id: bone-meal}
