# Something of everything, for the saves beside it, which were made two ticks into the invasion.
version: 1
ruleset: dungeon
seed: 5
setup:
  resources: {crystals: 900, food: 400, gold: 900, research: 300}
  floors: [[], []]
  rooms:
    - {as: mine, kind: crystal-mine, at: [11, 8]}
    - {as: shop, kind: trap-workshop, at: [8, 11]}
    - {as: deep, kind: mushroom-grove, floor: 2, at: [11, 8]}
  doors: [[mine, altar], [shop, altar]]
  links: [{as: stairs, kind: stairs, from: mine, to: deep}]
  inhabitants: [{as: kip, kind: kobold, room: mine, statuses: [veteran]}, {as: tinker, kind: goblin, room: shop}]
  traps: [{kind: spike-trap, room: deep}]
  invasion: {kind: raid, party: [paladin, rogue], entry: surface-entrance}
commands:
  - upgrade: {room: mine, to: deeper-shafts}
  - craft: {room: shop, recipe: pit-trap}
  - dig: 3
  - wait: 2
  - expect: {tick: 2}
  - wait: 2d
