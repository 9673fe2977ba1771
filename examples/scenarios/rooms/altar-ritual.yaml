# A ritual at the Altar turns 40 Food into 3 Flux, once in three days.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  resources: {food: 400}
commands:
  - use: {on: altar, rule: ritual}
  - expect: {resources.food: 360, resources.flux: 53}
  - wait: 71h
  - use: {on: altar, rule: ritual}
  - expect: {rejected: cooling-down}
  - wait: 1h
  - use: {on: altar, rule: ritual}
