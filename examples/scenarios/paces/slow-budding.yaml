# At the standard pace a Myconid in a Grove has a 2% chance each day to bud.
# With this seed it buds within ten days.
version: 2
ruleset: dungeon
setup:
  pace: standard
  quiet: true
  rooms:
    - {as: grove, kind: mushroom-grove, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: grove}
  inhabitants:
    - {as: cap, kind: myconid, room: grove}
commands:
  - wait: 10d
  - expect: {inhabitants.born-myconid-1.kind: myconid}
