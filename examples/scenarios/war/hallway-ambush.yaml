# A guard stays in its hallway. The band hurries past the room before it, and is ambushed as it comes in.
# With this seed the Orc hits.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [warrior]}
  rooms:
    - {as: gate, kind: underground-lake, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate}
  inhabitants:
    - {as: grok, kind: orc, room: hall}
commands:
  - wait: 2
  - expect: {invasion.party.0.room: hall, inhabitants.grok.at: hall, rooms.gate.damage: 0%}
  - expect: {invasion.party.0.wounds: 8.5}  # (10 - 5) x (1 + 50% aggressive + 20% hallway)
