# Building, moving, turning, paving and pulling down.
ruleset: farm
setup:
  quiet: true
  cleared: true
  skills: {builder: 5}
  level: 4
  resources: {rotten-wood: 100, bones: 100, stone: 10, iron-scraps: 2, soul-essence: 2}
  ground: {dead-tree: [[0, 10]]}
commands:
  - build: {kind: feeding-trough, at: [0, 9], turns: 1}
  - expect: {rejected: occupied}
  - clear: [0, 10]
  - expect: {resources.rotten-wood: 106, resources.energy: 95}
  - build: {kind: feeding-trough, at: [0, 9], turns: 1, as: trough}
  - expect: {resources.rotten-wood: 98, buildings.trough.tiles: [[0, 9], [0, 10]]}   # 10 less 20%
  - move: {building: trough, to: [3, 3]}
  - demolish: trough
  - expect: {resources.rotten-wood: 102}
  - move: {building: necromancers-hut, to: [0, 10]}
  - expect: {rejected: unsuited}
  - build: {kind: zombie-plot, at: [20, 0]}
  - expect: {rejected: out-of-bounds}
  - pave: {kind: path, at: [9, 5]}
  - build: {kind: bone-mill, at: [0, 0], as: mill}
  - expect: {buildings.mill.job.left: 96m}
  - use: {rule: instant-build, on: mill}
  - expect: {buildings.mill.working: true}
  - build: {kind: storage-cache, at: [4, 4]}
  - build: {kind: weather-vane, at: [6, 6]}
  - expect: {storage.stone: 550, forecast.id: clear}
  - build: {kind: blood-well, at: [5, 5]}
  - expect: {resources.blood-water: 10}
