# An Efficiency Enchantment raises a room's bonuses to 20%, and does not add to them.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 400}
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8], features: [efficiency-enchantment]}
    - {as: beds, kind: barracks, at: [14, 7]}
  doors: [[mine, beds]]
  hallways:
    - {from: altar, to: mine}
  inhabitants:
    - {as: ann, kind: turncoat, room: mine}
commands:
  - expect: {rooms.mine.rates.crystals: 6}  # 5 x 1.2, though a neighbour keeps the Mine from being pure
