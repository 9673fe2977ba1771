# A Ranger does 50% more to beasts.
# With this seed it hits.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [ranger]}
  rooms:
    - {as: gate, kind: training-grounds, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate}
  inhabitants:
    - {as: victim, kind: mimic, room: gate}
commands:
  - wait: 2
  - expect: {inhabitants.victim.wounds: 4.5}  # (8 - 5) x 1.5
