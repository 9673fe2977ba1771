# Living Traps regain a use each midnight, for Food.
ruleset: dungeon
seed: 1
setup:
  quiet: true
  resources: {food: 500}
  research: [living-traps]
  invasion: {kind: raid, entry: surface-entrance, party: [rogue]}
  rooms:
    - {as: gate, kind: barracks, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate}
  traps:
    - {kind: spike-trap, room: gate}
    - {kind: spike-trap, room: hall}
commands:
  - wait: 1h
  - expect: {rooms.gate.traps.0.uses: 2, rooms.hall.traps.0.uses: 2}
  - wait: 15h
  - expect: {rooms.gate.traps.0.uses: 3, rooms.hall.traps.0.uses: 3}
