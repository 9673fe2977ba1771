# A Paladin does 25% more to the dark.
# With this seed it hits.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  rooms:
    - {as: gate, kind: training-grounds, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate}
  inhabitants:
    - {as: victim, kind: demon, room: gate}
commands:
  - wait: 2
  - expect: {inhabitants.victim.wounds: 8.75}  # (11 - 4) x 1.25
