# Crows steal a seed in 6 hours, and a grave robber sets a crop back, unless someone chases them off.
ruleset: farm
setup:
  quiet: true
  cleared: true
  buildings: [{kind: scarecrow, at: [19, 19]}]
  resources: {soul-essence: 1}
  plots:
    - {as: lost, at: [0, 0], seed: ghoul-seed, statuses: [crows]}
    - {as: saved, at: [1, 0], seed: ghoul-seed, statuses: [crows]}
    - {as: robbed, at: [2, 0], seed: ghoul-seed, statuses: [grave-robber]}
    - {as: guarded, at: [18, 18], seed: ghoul-seed, statuses: [crows]}
    - {as: buried, at: [3, 0], seed: ghoul-seed, statuses: [snowed-under]}
commands:
  - use: {rule: chase-off, on: saved}
  - expect: {resources.energy: 98, buildings.buried.crop.growth: 0%}
  - wait: 6h
  - expect: {buildings.lost.crop: null, buildings.saved.crop.seed: ghoul-seed, buildings.guarded.crop.statuses: []}
  - wait: 2h
  - expect: {buildings.robbed.crop: {stage: fresh-grave, grown: 0%, score: 20}}   # 8h x 0.9 is in the second quarter; 40 - 20
  - use: {rule: instant-grow, on: saved}
  - expect: {buildings.saved.crop.ripe: true, resources.soul-essence: 0}
