# A Myconid in a Grove, by water, in the dark and among its own.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500}
  floors: [[natural-water]]
  rooms:
    - {as: grove, kind: mushroom-grove, at: [14, 8]}
    - {as: lake, kind: underground-lake, at: [13, 5]}
    - {as: books, kind: shadow-library, at: [2, 8]}
  hallways:
    - {as: grove-way, from: altar, to: grove}
    - {as: lake-way, from: altar, to: lake}
    - {as: books-way, from: altar, to: books}
  inhabitants:
    - {as: cap, kind: myconid, room: grove}
    - {as: stalk, kind: myconid}
commands:
  # 20% yummy + 40% Grove + 25% water + 20% daylight
  - expect:
      inhabitants.cap.efficiency: 2.05
      rooms.grove.fear: 0
  - expect:
      inhabitants.cap.combat.health: 10
      inhabitants.cap.combat.attack: 1
      inhabitants.cap.combat.defense: 0
      inhabitants.cap.combat.speed: 2
  - assign: {who: stalk, to: books}
  - expect: {inhabitants.cap.efficiency: 2.1, rooms.books.fear: 0}  # 2 - 1 peaceful - 1 glow
  - wait: 20d
  - expect: {inhabitants.born-myconid-1.kind: myconid}
