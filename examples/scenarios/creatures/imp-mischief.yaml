# Imps bring events, good and bad.
ruleset: dungeon
setup:
  time: {day: 1, hour: 8}
  resources: {food: 500}
  rooms:
    - {as: grove, kind: mushroom-grove, at: [14, 8], upgrades: [giant-mushrooms, fertile-ground]}
    - {as: field, kind: mushroom-grove, at: [2, 8], upgrades: [giant-mushrooms, fertile-ground]}
  hallways:
    - {as: grove-way, from: altar, to: grove}
    - {as: field-way, from: altar, to: field}
  inhabitants:
    - {as: a, kind: imp, room: grove}
    - {as: b, kind: imp, room: grove}
    - {as: c, kind: imp, room: grove}
    - {as: d, kind: imp, room: grove}
    - {as: e, kind: imp, room: field}
    - {as: f, kind: imp, room: field}
    - {as: g, kind: imp, room: field}
    - {as: h, kind: imp, room: field}
    - {as: bones, kind: skeleton, room: field}
commands:
  - wait: 29d
  - expect:
      ledger.gold.income.event:stolen-goods: {above: 0}
      ledger.food.spending.event:spoiled-stores: {above: 0}
