# Under High Corruption a Demon Lord adds half to the day's Chaos, and to the chance of a haunting.
# With this seed its haunting comes at the second midnight.
version: 2
ruleset: dungeon
seed: 136
setup:
  pace: brisk
  resources: {food: 400, corruption: 60, harmony: 10}
  inhabitants:
    - {as: lord, kind: demon-lord}
commands:
  - wait: 16h
  - expect: {reputation.chaos: 1.5}
  - wait: 1d
  - expect: {omens.haunting.begun: true}
