# A Death Knight does 25% more damage.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  resources: {corruption: 10}
  rooms:
    - {as: gate, kind: training-grounds, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate}
  inhabitants:
    - {as: ours, kind: death-knight, room: gate}
commands:
  - wait: 2
  - expect: {invasion.party.0.wounds: 13.75}  # (15 + 2 for High fear - 6) x 1.25
