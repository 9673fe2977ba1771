# A Nightmare Chest swallows the first invader, which costs the rest 10 morale besides the 10 for an ally.
# With this seed it does.
version: 2
ruleset: dungeon
seed: 2
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin, paladin]}
  resources: {corruption: 10}
  rooms:
    - {as: gate, kind: training-grounds, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate}
  inhabitants:
    - {as: ours, kind: nightmare-chest, room: gate}
commands:
  - wait: 1
  - expect: {invasion.party.count: 1, invasion.morale: 80}
