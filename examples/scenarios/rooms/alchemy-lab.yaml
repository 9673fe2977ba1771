# A Lab between a Grove and a Lake converts, and brews potions.
ruleset: dungeon
setup:
  quiet: true
  resources: {crystals: 500, food: 500}
  rooms:
    - {as: lab, kind: alchemy-lab, at: [14, 8], upgrades: [fine-distillation, void-distillery]}
    - {as: lake, kind: underground-lake, at: [13, 5]}
    - {as: grove, kind: mushroom-grove, at: [14, 11]}
    - {as: well, kind: soul-well, at: [2, 8]}
    - {as: beds, kind: barracks, at: [8, 2]}
  hallways:
    - {from: altar, to: lab}
    - {from: altar, to: well}
    - {from: altar, to: beds}
  doors:
    - [lab, lake]
    - [lab, grove]
  inhabitants:
    - {as: ann, kind: turncoat, room: lab}
    - {as: timid, kind: kobold, room: well}
    - {as: guard, kind: turncoat, room: beds}
commands:
  - switch: {what: well, rule: raising, on: false}
  - expect: {rooms.lab.work.conversion.pace: 1.5, inhabitants.timid.scared: true}  # 30% water + 20% humidity
  - wait: 2h
  - expect: {resources.crystals: 488, resources.flux: 53}  # three batches at 4 Crystals
  - switch: {what: lab, rule: conversion, on: false}
  - craft: {in: lab, recipe: healing-potion}
  - craft: {in: lab, recipe: water-potion}
  - wait: 320  # 2 x 240 / 1.5
  - use: {on: lab, rule: give-healing-potion}
  - use: {on: lab, rule: give-water-potion}
  - expect: {inhabitants.timid.scared: false, inhabitants.ann.efficiency: 1.25}
  - craft: {in: lab, recipe: void-potion}
  - expect: {rejected: cannot-afford}
