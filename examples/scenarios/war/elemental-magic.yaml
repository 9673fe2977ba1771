# An Orc Shaman's spell does 5 to the first three invaders.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin, paladin, paladin, paladin]}
  resources: {corruption: 10}
  rooms:
    - {as: gate, kind: training-grounds, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate}
  inhabitants:
    - {as: ours, kind: orc-shaman, room: gate}
commands:
  - wait: 2
  - expect: {invasion.party.1.wounds: 5, invasion.party.2.wounds: 5, invasion.party.3.wounds: 0}
