# A Lich teaches each Skeleton near it one trade.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500, corruption: 60, essence: 10}
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8]}
    - {as: books, kind: shadow-library, at: [14, 5]}
  hallways:
    - {as: mine-way, from: altar, to: mine}
    - {as: books-way, from: altar, to: books}
  inhabitants:
    - {as: lich, kind: lich, room: mine}
    - {as: bones, kind: skeleton, room: mine}
    - {as: ribs, kind: skeleton, room: books}
commands:
  - use: {on: bones, rule: learn-mining}
  - use: {on: ribs, rule: learn-letters}
  # 0.9 x (1 - 10% day + 10% Lich + 10% Corruption + 20%)
  - expect:
      inhabitants.bones.efficiency: 1.17
      inhabitants.ribs.efficiency: 1.17
  - use: {on: bones, rule: learn-war}
  - expect: {rejected: locked}
  - wait: 1h
