# A patrol feels the fear of the rooms that it helps in, though its own hallway is bearable.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 400}
  rooms:
    - {as: cells, kind: torture-chamber, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: cells}
  inhabitants:
    - {as: gob, kind: goblin, room: hall}
commands:
  - expect: {rooms.hall.fear: {atMost: 2}, rooms.cells.fear: 4, inhabitants.gob.scared: true}
