# A Lake's fish and its shore. Food has +95% from the world: 50% Growth, 25% day and 20% floor 1.
ruleset: dungeon
setup:
  quiet: true
  events: [rain]
  rooms:
    - {as: lake, kind: underground-lake, at: [14, 8], upgrades: [fish-hatchery, abyssal-depths, expansion]}
    - {as: mine, kind: crystal-mine, at: [14, 5]}
  hallways:
    - {from: altar, to: lake}
  doors:
    - [lake, mine]
  inhabitants:
    - {as: ann, kind: turncoat, room: lake}
    - {as: bob, kind: turncoat, room: mine}
commands:
  # 5 x 2 x 1.95; 5 x (1 + 20% + 20%)
  - expect: {rooms.lake.rates.food: 19.5, rooms.lake.fear: 1, rooms.lake.capacity: 5, rooms.mine.rates.crystals: 7}
  - wait: 1
  - expect: {rooms.mine.rates.crystals: 8.2}  # the flood brings 1 more, which is pure too
  - craft: {in: lake, recipe: summon-merfolk}
  - wait: 4h
  - expect: {inhabitants.born-merfolk-1.kind: merfolk}
  - switch: {what: lake, rule: drain-lake, on: true}
  - expect: {rates.food: 2.05}  # only the Mine's floodwater is left: 1 x (1.95 + 10% for rain)
