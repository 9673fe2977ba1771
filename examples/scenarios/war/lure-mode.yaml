# A Hungry Mimic bites the first invader for 15 as it comes in.
# With this seed the lure works.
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
    - {as: ours, kind: mimic, room: gate, unfed: 30}
commands:
  - wait: 1
  - expect: {invasion.party.0.wounds: 15, inhabitants.ours.hungry: false}
