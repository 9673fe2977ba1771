# A Warrior takes half of a trap's damage, and the trap costs the band 5 morale.
# With this seed the trap springs.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [warrior]}
  rooms:
    - {as: gate, kind: barracks, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate}
  traps: [{kind: spike-trap, room: gate}]
commands:
  - wait: 1
  - expect: {invasion.party.0.wounds: 5, invasion.morale: 95}
