# Zombies learn only from a victory.
ruleset: farm
setup:
  quiet: true
  cleared: true
  zombies: [{as: bob, kind: shambler, personality: loyal}]
commands:
  - siege: {target: millbrook, squad: [bob]}
  - retreat
  - wait: 0
  - expect: {zombies.bob.experience: 0, resources.experience: 0}
