# The Haunted Forest is always foggy, and its trees want an axe.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 10
  zombies: [{as: bob, kind: shambler, personality: loyal}]
commands:
  - travel: haunted-forest
  - expect: {light: 60%, zombies.bob.traits: {quickened: 2, blinded: 1}, resources.vitality: 95}
  - use: {rule: fell-dark-trees}
  - expect: {rejected: locked}
  - use: {rule: pick-mushrooms}
  - expect: {resources.mushrooms: 4}
