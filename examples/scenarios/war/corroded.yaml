# A toxic Slime does 2 a round to every invader, and takes 25% of the first one's Defense.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [cleric, warrior]}
  rooms:
    - {as: gate, kind: training-grounds, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate}
  inhabitants:
    - {as: goo, kind: slime, room: gate, statuses: [toxic-slime]}
commands:
  - wait: 2
  - expect:
      invasion.party.0.combat.defense: 2.25
      invasion.party.0.wounds: 2
      invasion.party.1.combat.defense: 5
      invasion.party.1.wounds: 2
