# A Wraith in a sealed Library and a Soul Well, by day and by night.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500, corruption: 10}
  rooms:
    - {as: books, kind: shadow-library, at: [14, 8]}
    - {as: well, kind: soul-well, at: [2, 8]}
  hallways:
    - {as: well-way, from: altar, to: well}
  inhabitants:
    - {as: shade, kind: wraith, room: books}
    - {as: wisp, kind: wraith, room: well}
commands:
  # 20% + 40% - 10%; 30% - 10%
  - expect:
      inhabitants.shade.efficiency: 1.5
      inhabitants.wisp.efficiency: 1.2
      rooms.books.fear: 4
      inhabitants.shade.scared: false
  - expect: {rooms.books.rates.research: 6.75}  # 3 x 1.5 x 1.5 for seclusion, with no way to the Altar
  # 12 + 2 for High fear
  - expect:
      inhabitants.shade.combat.health: 25
      inhabitants.shade.combat.attack: 14
      inhabitants.shade.combat.defense: 2
      inhabitants.shade.combat.speed: 8
  - wait: 10h
  - expect: {inhabitants.shade.efficiency: 1.85}
  - wait: 1h
  - expect: {inhabitants.shade.efficiency: 2.2}
  - wait: 5h
  - expect: {resources.essence: 2}
