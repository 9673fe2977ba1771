# A Time Dilation Field speeds a fusion.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  resources: {flux: 400, food: 400}
  rooms:
    - {as: pits, kind: breeding-pits, at: [14, 8], features: [time-dilation-field]}
  hallways:
    - {as: hall, from: altar, to: pits}
commands:
  - wait: 1h
  - fuse: {in: pits, parents: [goblin-1, kobold-1]}
  - wait: 959
  - expect: {tallies.fusions: 0}
  - wait: 1
  - expect: {tallies.fusions: 1}  # 24 hours / 1.5
