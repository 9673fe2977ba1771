# A Holy Knight does double damage to the undead.
# With this seed it hits.
version: 2
ruleset: dungeon
seed: 2
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [holy-knight]}
  rooms:
    - {as: gate, kind: training-grounds, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate}
  inhabitants:
    - {as: victim, kind: skeleton, room: gate}
commands:
  - wait: 2
  - expect: {inhabitants.victim.wounds: 12}  # (9 - 3) x 2
