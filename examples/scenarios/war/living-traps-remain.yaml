# Living Traps keeps a spent Pit Trap, in a room or a hallway, and arms it again at midnight.
# With this seed both spring.
version: 2
ruleset: dungeon
seed: 1
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  research: [living-traps]
  resources: {food: 400}
  rooms:
    - {as: gate, kind: barracks, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate}
  traps: [{kind: pit-trap, room: gate}, {kind: pit-trap, room: hall}]
commands:
  - wait: 1h
  - expect: {rooms.gate.traps.pit-trap.uses: 0, rooms.hall.traps.pit-trap.uses: 0}
