# A Lab spends nothing while the store of Flux is full.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  resources: {flux: 500, crystals: 500, food: 400}
  rooms:
    - {as: lab, kind: alchemy-lab, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: lab}
  inhabitants:
    - {as: kip, kind: kobold, room: lab}
commands:
  - wait: 12h
  - expect: {resources.crystals: 500}
