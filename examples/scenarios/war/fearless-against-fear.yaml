# A Titan's fear takes 4 from the rolls of those who can't bear it. A Demon Lord can, and hits on any roll.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [primordial-titan]}
  rooms:
    - {as: gate, kind: underground-lake, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate}
  inhabitants:
    - {as: lord, kind: demon-lord, room: gate}
commands:
  - wait: 4
  - expect: {invasion.party.0.wounds: 36}  # 3 x (18 + 2 for High fear - 8)
