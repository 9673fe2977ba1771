# A Rune Ward does 15 to the first caster, and nothing to anyone else.
# With this seed it springs.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin, mage]}
  rooms:
    - {as: gate, kind: barracks, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate}
  traps: [{kind: rune-ward, room: gate}]
commands:
  - wait: 1
  - expect: {invasion.party.0.wounds: 0, invasion.party.1.wounds: 15}
