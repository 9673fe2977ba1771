# A Frost Elemental does better in a Lake. Its touch halves an invader's Speed and takes 20% of its Defense.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  rooms:
    - {as: gate, kind: underground-lake, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate}
  inhabitants:
    - {as: frost, kind: frost-elemental, room: gate}
commands:
  - expect: {inhabitants.frost.efficiency: 1.5}
  - wait: 2
  - expect: {invasion.party.0.combat.speed: 2, invasion.party.0.combat.defense: 4.8}
