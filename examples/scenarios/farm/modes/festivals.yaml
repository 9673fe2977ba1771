# Midsummer, Halloween and Yule each bring a battle of their own.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 10
  events: [midsummer, halloween, dark-yule]
  resources: {straw: 3}
  zombies: [{kind: zombie-king, count: 4, order: enlist, personality: loyal}]
commands:
  - use: {rule: carve-a-lantern}
  - build: {kind: jack-o-lantern, at: [0, 0]}
  - siege: {target: beachhead-assault}
  - wait: 0
  - siege: {target: pumpkin-king}
  - wait: 0
  - siege: {target: zombie-santa}
  - wait: 1d
  - expect: {resources.glass: 20, resources.pumpkin-seed: 2, resources.soul-essence: {atLeast: 2}}
