# Checks the kinds of creature that are summoned, converted or fished up.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500}
  floors: [[natural-water]]
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8]}
    - {as: well, kind: soul-well, at: [2, 8]}
    - {as: lake, kind: underground-lake, at: [8, 14]}
    - {as: deep, kind: crystal-mine, at: [8, 3]}
  hallways:
    - {as: mine-way, from: altar, to: mine}
    - {as: well-way, from: altar, to: well}
    - {as: lake-way, from: altar, to: lake}
    - {as: deep-way, from: altar, to: deep}
  inhabitants:
    - {as: spark, kind: summoned-elemental, room: mine}
    - {as: cat, kind: familiar, room: well}
    - {as: fin, kind: merfolk, room: lake}
    - {as: boss, kind: demon, room: deep}
commands:
  - expect:
      inhabitants.spark.efficiency: 1.5
      rooms.well.fear: 1
      inhabitants.fin.efficiency: 1
      rooms.deep.fear: 4
  - assign: {who: fin, to: mine}
  - expect: {inhabitants.fin.efficiency: 0.7}
  - wait: 1h
