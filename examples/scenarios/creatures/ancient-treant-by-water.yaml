# Water doubles a Treant's gifts, and the middle of the floor spreads them.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500, corruption: 100}
  floors: [[natural-water]]
  rooms:
    - {as: lake, kind: underground-lake, at: [11, 8]}
    - {as: pit, kind: torture-chamber, at: [2, 8]}
    - {as: mine, kind: crystal-mine, at: [8, 3]}
  hallways:
    - {as: pit-way, from: altar, to: pit}
    - {as: mine-way, from: altar, to: mine}
  doors:
    - [lake, altar]
  inhabitants:
    - {as: oak, kind: ancient-treant, room: lake}
    - {as: gob, kind: goblin, room: mine}
commands:
  - expect: {rooms.pit.fear: 0, inhabitants.oak.efficiency: 0.7}  # 20% daylight - 50% for High Corruption
  - wait: 2h
  - expect: {resources.corruption: 60}
