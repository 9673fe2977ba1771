# A wall with one gap leads every raider under the towers.
ruleset: farm
seed: 5
setup:
  quiet: true
  cleared: true
  level: 6
  events: [raid-warning]
  skills: {fortification: 5, undying-loyalty: 1}
  done: {repel: 9}
  resources: {dark-coins: 1000, days-unrobbed: 29}
  time: {day: 1, hour: 22}
  buildings:
    - {kind: iron-wall, at: [8, 0]}
    - {kind: iron-wall, at: [8, 1]}
    - {kind: iron-wall, at: [8, 2]}
    - {kind: iron-wall, at: [8, 3]}
    - {kind: iron-wall, at: [8, 4]}
    - {kind: iron-wall, at: [8, 5]}
    - {kind: iron-wall, at: [8, 6]}
    - {kind: iron-wall, at: [12, 0]}
    - {kind: iron-wall, at: [12, 1]}
    - {kind: iron-wall, at: [12, 2]}
    - {kind: iron-wall, at: [12, 3]}
    - {kind: iron-wall, at: [12, 4]}
    - {kind: iron-wall, at: [12, 5]}
    - {kind: iron-wall, at: [12, 6]}
    - {kind: iron-wall, at: [9, 6]}
    - {kind: iron-wall, at: [11, 6]}
    - {kind: iron-wall, at: [9, 0]}
    - {kind: iron-wall, at: [10, 0]}
    - {kind: iron-wall, at: [11, 0]}
    - {kind: iron-wall, at: [9, 7]}
    - {kind: iron-wall, at: [11, 7]}
    - {as: mine, kind: landmine, at: [10, 7]}
    - {kind: steel-trap, at: [10, 5]}
    - {as: pit, kind: spike-pit, at: [10, 4]}
    - {kind: arrow-trap, at: [11, 5]}
    - {kind: graveyard-guardian, at: [9, 5]}
    - {as: tower, kind: watchtower, at: [13, 5]}
    - {as: post, kind: guard-post, at: [9, 4]}
    - {kind: alarm-bell, at: [0, 19]}
    - {kind: scarecrow, at: [2, 19]}
    - {kind: command-center, at: [10, 14]}
  zombies:
    - {as: hulk, kind: brute, count: 2, order: {attend: post}, personality: loyal}
    - {as: sniper, kind: spitter, order: {attend: tower}, personality: loyal}
    - {as: idler, kind: shambler, wounds: 90%, at: [11, 4], personality: loyal}
commands:
  - expect: {zombies.hulk-1.guard: true, zombies.idler.guard: false}
  - use: {rule: ring-the-bell}
  - expect: {zombies.idler.guard: true}
  - wait: 1h
  - expect: {lastBattle: {target: angry-mob, won: true}, resources.dark-coins: {above: 1000}}
  - wait: 1h
  - expect: {milestones: {ten-raids: true, thirty-quiet-days: true}}
