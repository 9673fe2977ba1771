# A hallway of three tiles takes one turn.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  rooms:
    - {as: gate, kind: barracks, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate}
commands:
  # They arrive in the first tick, and sack the gate in the second.
  - wait: 3
  - expect: {invasion.party.0.room: hall}
  - wait: 1
  - expect: {invasion.party.0.room: altar}
