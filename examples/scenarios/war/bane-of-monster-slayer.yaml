# A Monster Slayer does double damage to beasts.
# With this seed it hits.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [monster-slayer]}
  rooms:
    - {as: gate, kind: training-grounds, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate}
  inhabitants:
    - {as: victim, kind: mimic, room: gate}
commands:
  - wait: 2
  - expect: {inhabitants.victim.wounds: 18}  # (14 - 5) x 2
