# The Trap Workshop has three upgrade paths, and choosing one locks the others.
ruleset: dungeon
setup:
  quiet: true
  resources: {crystals: 500, gold: 100, food: 500}
  rooms:
    - {as: master, kind: trap-workshop, at: [14, 8]}
    - {as: thrifty, kind: trap-workshop, at: [2, 8], upgrades: [efficient-assembly]}
    - {as: fey, kind: trap-workshop, at: [8, 2], upgrades: [enchanted-traps]}
  hallways:
    - {from: altar, to: master}
    - {from: altar, to: thrifty}
    - {from: altar, to: fey}
  inhabitants:
    - {as: ann, kind: turncoat, room: master}
    - {as: bob, kind: turncoat, room: thrifty}
    - {as: cat, kind: turncoat, room: fey}
commands:
  - craft: {in: thrifty, recipe: pit-trap}
  - expect: {resources.crystals: 492.5}
  - wait: 167
  - expect: {traps.count: 0}
  - wait: 1  # 240 less 30%
  - expect: {traps.count: 1}
  - craft: {in: fey, recipe: spike-trap}
  - upgrade: {room: master, to: master-trapper}
  - wait: 12h
  - expect: {rooms.master.capacity: 4, traps.spike-trap.damage: 13, traps.spike-trap.element: fire}
  - upgrade: {room: master, to: efficient-assembly}
  - expect: {rejected: wrong-tier}
  - craft: {in: master, recipe: poison-gas-trap}
  - craft: {in: master, recipe: teleport-trap}
  - craft: {in: master, recipe: arrow-trap}
  - wait: 12h
  - expect: {traps.count: 5}
