# Under High Terror a good creature has a 2% chance each day to leave.
# With this seed it leaves at the first midnight.
version: 2
ruleset: dungeon
seed: 5
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 400, terror: 80}
  inhabitants:
    - {as: willow, kind: dryad}
commands:
  - wait: 16h
  - expect: {inhabitants.willow: null, population: 4}
