# A Demon Hunter does double damage to demons.
# With this seed it hits.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [demon-hunter]}
  rooms:
    - {as: gate, kind: training-grounds, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate}
  inhabitants:
    - {as: victim, kind: demon, room: gate}
commands:
  - wait: 2
  - expect: {inhabitants.victim.wounds: 16}  # (12 - 4) x 2
