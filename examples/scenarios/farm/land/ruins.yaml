# A ruined house can be restored, and the Wasteland has a base to reopen.
ruleset: farm
setup:
  quiet: true
  cleared: true
  lands: [wasteland-expanse]
  research: [atomic-strain]
  ground: {ruined-house: [[0, 0]]}
  resources: {rotten-wood: 20, straw: 10, meat: 10, iron-scraps: 30, cloth: 5}
  buildings:
    - {as: smithy, kind: restored-smithy, at: [0, 10]}
    - {kind: restored-gaol, at: [3, 10]}
    - {as: base, kind: military-base, at: [6, 10]}
  zombies: [{as: old, kind: ancient-one, personality: loyal}]
commands:
  - expect: {buildings.base.lab: true, zombies.old.attack: 84}
  - clear: [0, 0]
  - build: {kind: restored-cottage, at: [0, 0]}
  - use: {rule: turn-a-prisoner}
  - craft: {in: smithy, recipe: hammer-out-armor}
  - wait: 12h
  - expect: {horde: {active: 2, limit: 17}, resources: {knights-armor: 1, iron-scraps: 1.5, gunpowder: 0.75}}   # 10, 5 for the land and 2 for the cottage
