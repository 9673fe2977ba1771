# A Ranger finds a Secret Passage at once.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin, ranger]}
  rooms:
    - {as: gate, kind: barracks, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate, features: [secret-passages]}
commands:
  # They arrive in the first tick, and sack the gate in the second.
  - wait: 3
  - expect: {invasion.party.0.room: hall}
  - wait: 1
  - expect: {invasion.party.0.room: altar}
