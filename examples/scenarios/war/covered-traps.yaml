# A Barracks beside a Workshop makes the traps in it and in its hallways certain to spring.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  rooms:
    - {as: gate, kind: barracks, at: [14, 8]}
    - {as: shop, kind: trap-workshop, at: [14, 9]}
  hallways:
    - {as: hall, from: altar, to: gate}
    - {from: altar, to: shop}
  traps: [{kind: spike-trap, room: gate}, {kind: spike-trap, room: hall}]
commands:
  - wait: 1
  - expect: {invasion.party.0.room: gate, invasion.party.0.wounds: 10}
  - wait: 2
  - expect: {invasion.party.0.room: hall, invasion.party.0.wounds: 20}
