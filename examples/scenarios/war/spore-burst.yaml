# A Fungal Undead does 6 to every invader as it falls.
# With this seed it falls in the first round.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [primordial-titan, paladin]}
  resources: {corruption: 10}
  rooms:
    - {as: gate, kind: training-grounds, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate}
  inhabitants:
    - {as: ours, kind: fungal-undead, room: gate}
commands:
  - wait: 2
  - expect: {invasion.party.1.wounds: 6}
