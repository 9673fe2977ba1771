# After the Capital, waves come until the horde is gone.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 50
  conquered: [capital-city]
  zombies: [{kind: ancient-one, count: 6, order: enlist, personality: loyal}]
commands:
  - siege: {target: apocalypse}
  - wait: 0
  - expect: {lastBattle.losses: 6, horde.active: 0, resources.apocalypse-waves: {atLeast: 1}}
