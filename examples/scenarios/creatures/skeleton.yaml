# A Skeleton by day and night, in a Soul Well, and learning trades from a Lich.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500, corruption: 10, essence: 10}
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8]}
    - {as: well, kind: soul-well, at: [2, 8]}
    - {as: books, kind: shadow-library, at: [14, 5]}
  hallways:
    - {as: mine-way, from: altar, to: mine}
    - {as: well-way, from: altar, to: well}
    - {as: books-way, from: altar, to: books}
  inhabitants:
    - {as: bones, kind: skeleton, room: mine}
    - {as: ribs, kind: skeleton, room: well}
commands:
  # 0.9 x 0.9; 0.9 x 1.2
  - expect:
      inhabitants.bones.efficiency: 0.81
      inhabitants.ribs.efficiency: 1.08
      rooms.mine.fear: 2
      inhabitants.ribs.scared: false
  - expect:
      inhabitants.bones.combat.health: 20
      inhabitants.bones.combat.attack: 5
      inhabitants.bones.combat.defense: 3
      inhabitants.bones.combat.speed: 4
  - wait: 10h
  - expect: {inhabitants.bones.efficiency: 0.945}  # twilight: 0.9 x 1.05
  - wait: 1h
  - expect: {inhabitants.bones.efficiency: 1.08}  # night: 0.9 x 1.2
  - use: {on: bones, rule: learn-mining}
  - expect: {rejected: locked}
