# Each stack of Veteran adds 10% to the damage of a blow.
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
    - {as: ours, kind: demon, room: gate, statuses: [veteran, veteran, veteran]}
commands:
  - wait: 2
  - expect: {invasion.party.0.wounds: 13}  # (14 + 2 for High fear - 6) x 1.3
