# A Cleric heals 5 in place of a blow.
# With this seed it does not flee from the Demon.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin, cleric]}
  rooms:
    - {as: gate, kind: training-grounds, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate}
  inhabitants:
    - {as: fiend, kind: demon, room: gate, statuses: [armed]}
commands:
  - wait: 2
  - expect: {invasion.party.0.wounds: 7}  # 14 + 2 armed + 2 for High fear - 6, less 5
