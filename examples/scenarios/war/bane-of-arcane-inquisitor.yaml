# An Arcane Inquisitor does 50% more to creatures of magic.
# With this seed it hits.
version: 2
ruleset: dungeon
seed: 2
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [arcane-inquisitor]}
  rooms:
    - {as: gate, kind: training-grounds, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate}
  inhabitants:
    - {as: victim, kind: summoned-elemental, room: gate}
commands:
  - wait: 2
  - expect: {inhabitants.victim.wounds: 7.5}  # (9 - 4) x 1.5
