# The Season of Storms adds 80% to a Lab's batches.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  resources: {crystals: 500, food: 400}
  rooms:
    - {as: lab, kind: alchemy-lab, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: lab}
  inhabitants:
    - {as: kip, kind: kobold, room: lab}
commands:
  - wait: 10h
  - expect: {resources.flux: 68}  # 50 + 10 x 1.8
