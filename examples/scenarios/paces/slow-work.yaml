# At the standard pace a Lab's batch takes ten hours, and a fusion two days.
version: 2
ruleset: dungeon
setup:
  pace: standard
  quiet: true
  rooms:
    - {as: lab, kind: alchemy-lab, at: [14, 8]}
    - {as: pits, kind: breeding-pits, at: [2, 8]}
  hallways:
    - {from: altar, to: lab}
    - {from: altar, to: pits}
  inhabitants:
    - {as: ann, kind: turncoat, room: lab}
commands:
  - fuse: {in: pits, parents: [goblin-1, kobold-1]}
  - wait: 9h
  - expect: {resources.flux: 50}
  - wait: 1h
  - expect: {resources.flux: 51, resources.crystals: 95}  # 150 - 50 for the fusion - 5 for the batch
  - wait: 37h
  - expect: {tallies.fusions: 0}
  - wait: 1h
  - expect: {tallies.fusions: 1}  # 24 hours / 50%
