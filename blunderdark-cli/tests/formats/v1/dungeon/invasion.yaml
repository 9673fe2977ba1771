# A crusade is inside. Some have fallen or fled, some are poisoned, and two defenders are on the march.
version: 1
ruleset: dungeon
seed: 47
setup:
  time: {day: 150, hour: 10}
  resources: {executions: 10, food: 900, gold: 400}
  floors: [[], []]
  prisoners: [ranger]
  rooms:
    - {as: gate, kind: crystal-mine, at: [17, 8]}
    - {as: barracks, kind: barracks, at: [4, 8]}
    - {as: shop, kind: trap-workshop, at: [8, 11]}
    - {as: post, kind: barracks, at: [8, 3]}
    - {as: deep, kind: mushroom-grove, floor: 2, at: [11, 8]}
  doors: [[altar, barracks], [shop, altar]]
  hallways: [{as: hall, from: gate, to: altar}, {as: north-way, from: post, to: altar}]
  links: [{as: stairs, kind: stairs, from: shop, to: deep}]
  inhabitants:
    - {as: gargle, kind: gargoyle, room: barracks}
    - {as: grim, kind: gargoyle, room: barracks}
    - {as: grok, kind: orc, room: barracks}
    - {as: gruk, kind: orc, room: barracks}
    - {as: wall, kind: living-fortress, room: hall}
    - {as: ann, kind: turncoat, room: post}
    - {as: bones, kind: skeleton, room: post}
    - {as: morel, kind: myconid, room: deep}
  traps:
    - {kind: blade-trap, room: hall}
    - {kind: poison-gas-trap, room: hall}
    - {kind: spike-trap, room: north-way}
    - {kind: poison-gas-trap, room: deep}
  invasion: {kind: crusade}
commands:
  - wait: 3
  - rally: {who: kobold-1, to: post}
  - rally: {who: ann, to: hall}
  - wait: 1
