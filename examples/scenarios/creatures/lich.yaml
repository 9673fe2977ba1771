# A Lich in the Library, the Soul Well, the Circle and on the throne.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500, essence: 10, research: 200, flux: 100, corruption: 10}
  rooms:
    - {as: books, kind: shadow-library, at: [14, 8], upgrades: [forbidden-tomes]}
    - {as: well, kind: soul-well, at: [2, 8]}
    - {as: circle, kind: summoning-circle, at: [8, 3]}
    - {as: throne, kind: throne-room, at: [8, 14]}
  hallways:
    - {as: books-way, from: altar, to: books}
    - {as: well-way, from: altar, to: well}
    - {as: circle-way, from: altar, to: circle}
    - {as: throne-way, from: altar, to: throne}
  inhabitants:
    - {as: lich, kind: lich, room: books}
    - {as: bones, kind: skeleton, room: well}
commands:
  # 40% + 10% - 10%; 0.9 x (1 + 30% + 10% - 10%)
  - expect:
      inhabitants.lich.efficiency: 1.4
      inhabitants.bones.efficiency: 1.17
  - expect:
      inhabitants.lich.combat.health: 50
      inhabitants.lich.combat.attack: 15
      inhabitants.lich.combat.defense: 5
      inhabitants.lich.combat.speed: 6
  - use: {on: lich, rule: write-spell-book}
  - expect: {resources.gold: 70}
  - research: necromancy-mastery
  - expect: {researching.left: 6546m}  # 5 days / 1.1, rounded up
  - assign: {who: lich, to: well}
  - expect: {inhabitants.lich.efficiency: 1.3, rooms.well.rates.essence: 1}
  - assign: {who: lich, to: circle}
  - craft: {in: circle, recipe: summon-familiar}
  - expect: {resources.flux: 82}  # 10 for the book, and 10 less 20%
  - assign: {who: lich, to: throne}
  - assign: {who: goblin-1, to: books}
  - expect: {rooms.books.rates.research: 6.045}  # 3 x (1 + 50% seclusion + 5% from a central throne) x 1.3
  - wait: 1h
