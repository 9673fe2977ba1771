# A Wraith's wail takes 5 morale.
# With this seed it wails in the first round.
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
    - {as: ours, kind: wraith, room: gate}
commands:
  - wait: 2
  - expect: {invasion.morale: 95}
