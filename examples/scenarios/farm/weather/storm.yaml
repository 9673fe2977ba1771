# In three days of storm, lightning strikes and the fence falls.
ruleset: farm
setup:
  quiet: true
  cleared: true
  weather: storm
  buildings: [{as: fence, kind: wooden-fence, at: [5, 5]}]
  plots: [{as: p, at: [0, 0], seed: ancient-seed}]
commands:
  - wait: 3d
  - expect: {buildings.fence.working: false, buildings.p.crop.dry: false}
  - repair: fence
  - expect: {resources.rotten-wood: 9}
