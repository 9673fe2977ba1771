# A wrecked Soul Well seeps no Corruption into its neighbours.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 400}
  rooms:
    - {as: mine, kind: crystal-mine, at: [11, 8]}
    - {as: well, kind: soul-well, at: [13, 8], damage: 100%}
  doors: [[mine, altar], [mine, well]]
commands:
  - wait: 10h
  - expect: {resources.corruption: 0}
