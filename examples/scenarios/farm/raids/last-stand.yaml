# A guardian frightens the raiders, a mine stops some, and Undying Loyalty raises the guard in the gap once.
ruleset: farm
seed: 1
setup:
  quiet: true
  cleared: true
  level: 6
  events: [raid-warning]
  skills: {fortification: 5, undying-loyalty: 1}
  done: {trap: 49}
  buildings:
    - {kind: iron-wall, at: [8, 0]}
    - {kind: iron-wall, at: [8, 1]}
    - {kind: iron-wall, at: [8, 2]}
    - {kind: iron-wall, at: [8, 3]}
    - {kind: iron-wall, at: [8, 4]}
    - {kind: iron-wall, at: [9, 0]}
    - {kind: iron-wall, at: [9, 4]}
    - {kind: iron-wall, at: [10, 0]}
    - {kind: iron-wall, at: [11, 0]}
    - {kind: iron-wall, at: [11, 4]}
    - {kind: iron-wall, at: [12, 0]}
    - {kind: iron-wall, at: [12, 1]}
    - {kind: iron-wall, at: [12, 2]}
    - {kind: iron-wall, at: [12, 3]}
    - {kind: iron-wall, at: [12, 4]}
    - {as: post, kind: guard-post, at: [10, 4]}
    - {as: mine, kind: landmine, at: [10, 5]}
    - {kind: graveyard-guardian, at: [9, 5]}
  zombies: [{as: bob, kind: shambler, wounds: 90%, order: {attend: post}, personality: loyal}]
commands:
  - wait: 1h
  - expect: {buildings.mine.working: false, done.revive: {atMost: 1}, milestones.trapmaster: true}
  - repair: mine
  - expect: {rejected: cannot-afford}
