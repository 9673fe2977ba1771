# A Scared Treant gives half and roots for good. A Hungry one gives nothing.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 0, corruption: 100}
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8]}
    - {as: pit, kind: torture-chamber, at: [2, 8]}
  hallways:
    - {as: mine-way, from: altar, to: mine}
    - {as: pit-way, from: altar, to: pit}
  inhabitants:
    - {as: oak, kind: ancient-treant, room: mine, unfed: 4, statuses: [terrified]}
commands:
  - wait: 1h
  - expect: {rooms.pit.fear: 3, resources.corruption: 95}
  - wait: 1h
  - expect: {rooms.pit.fear: 4, resources.corruption: 95, rates.crystals: 0}
