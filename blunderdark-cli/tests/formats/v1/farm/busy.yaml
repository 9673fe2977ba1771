# A farm with every kind of job and duty, a party in a dungeon, a published snapshot and awards.
version: 1
ruleset: farm
seed: 12
setup:
  level: 32
  time: {day: 18, hour: 7}
  cleared: true
  ground: {path: [[6, 3], [7, 3]], corpse: [[12, 2]]}
  lands: [haunted-grove]
  weather: blood-rain
  events: [daily-meals, death-merchant]
  research: [zombie-fusion, curses, iron-walls]
  skills: {fusion-master: 1, accelerated-growth: 3, fortification: 2}
  reached: [first-freak]
  conquered: [millbrook, copper-delve]
  done: {repel: 4}
  resources: {dark-coins: 5000, soul-essence: 20, evolution-serum: 1, radioactive-waste: 1, bones: 150, meat: 60, rotten-wood: 200, stone: 200, iron-scraps: 60, bone-meal: 2, brute-seed: 2, ancient-seed: 1, rusty-sword: 1}
  buildings:
    - {as: lab, kind: mutation-lab, at: [0, 10]}
    - {as: vat, kind: mutation-lab, at: [0, 15]}
    - {as: mill, kind: bone-mill, at: [4, 0]}
    - {as: library, kind: research-library, at: [15, 0]}
    - {as: trough, kind: feeding-trough, at: [5, 18], turns: 1, level: 2, food: 30}
    - {as: tomb, kind: mausoleum, at: [15, 15], level: 2}
    - {as: tower, kind: watchtower, at: [13, 5]}
    - {as: wall, kind: iron-wall, at: [8, 5], damage: 30%}
    - {as: door, kind: gate, at: [9, 5]}
    - {as: pit, kind: spike-pit, at: [10, 5]}
    - {as: well, kind: blood-well, at: [5, 6]}
  plots:
    - {as: ripe, at: [0, 0], size: [3, 1], seed: brute-seed, statuses: [serum-dressing], ripe: true}
    - {as: bare, at: [0, 2], size: [2, 1]}
    - {as: pecked, at: [0, 4], seed: ancient-seed, statuses: [bone-meal]}
  zombies:
    - {as: parent, kind: shambler, level: 10, count: 2, mutations: [grave-nose], personality: loyal}
    - {as: twin, kind: brute, level: 10, count: 2, quality: silver, personality: loyal}
    - {as: subject, kind: runner, count: 2, personality: loyal}
    - {as: delver, kind: ghoul, count: 3, level: 4, quality: gold, personality: loyal}
    - {as: guard, kind: brute, count: 3, level: 5, mutations: [armored-skin], personality: loyal}
    - {as: sniper, kind: spitter, order: {attend: tower}, personality: loyal}
    - {as: watch, kind: brute, order: patrol, wounds: 25%, statuses: [scarred], personality: loyal}
    - {as: pet, kind: shambler, order: follow, personality: loyal}
    - {as: idler, kind: shambler, count: 2, personality: lazy}
    - {as: sleeper, kind: lich, order: store}
commands:
  - fuse: {lab: lab, parents: [parent-1, parent-2], as: child}
  - wait: 13h
  - award: {prize: champions-purse, stamp: spring-cup}
  - award: {prize: guild-territory, stamp: lowlands}
  - rename: {zombie: pet, to: "Señor Bones"}
  - pet: pet
  - feed: pet
  - equip: {zombie: watch, item: rusty-sword}
  - order: {zombie: child, to: enlist}
  - shut: door
  - scout: marketon
  - fuse: {lab: lab, parents: [twin-1, twin-2], as: hulk}
  - mutate: {lab: vat, zombie: subject-1, catalyst: evolution-serum, into: armored-skin}
  - craft: {building: mill, recipe: grind-bones}
  - research: {building: library, project: geared-mills}
  - upgrade: trough
  - plant: {plot: bare-1, seed: ancient-seed, as: elder}
  - water: bare-1
  - fertilise: {plot: bare-1, with: bone-meal}
  - plant: {plot: bare-2, seed: brute-seed, as: thirsty}
  - use: {rule: fetch-wood, on: idler-1}
  - publish: birch
  - travel: forgotten-cemetery
  - enter: {dungeon: ancient-crypt, party: [delver-1, delver-2, delver-3]}
  - explore: gallery
  - pull: skull
  - walk: [12, 18]
  - wait: 13
