# A Scared Imp wrecks its room, and a Hungry one eats anything.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 0, gold: 0, flux: 0}
  rooms:
    - {as: pit, kind: torture-chamber, at: [14, 8]}
  hallways:
    - {as: pit-way, from: altar, to: pit}
  inhabitants:
    - {as: imp, kind: imp, room: pit}
    - {as: lean, kind: imp, unfed: 6}
commands:
  - wait: 1h
  - expect: {inhabitants.lean.hungry: false, inhabitants.imp.efficiency: 0.5}
  - wait: 1d
  - expect: {rooms.pit.damage: 10%}
