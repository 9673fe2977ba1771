# A Radiation Storm doubles what is produced, and decay.
ruleset: farm
setup:
  quiet: true
  cleared: true
  events: [radiation-storm]
  buildings: [{as: pit, kind: graveyard-pit, at: [5, 10]}]
  zombies: [{as: bob, kind: shambler, order: follow, personality: loyal}]
commands:
  - expect: {buildings.pit.produces.bones: 2.5}
  - sleep
  - expect: {zombies.bob.freshness: 98%}
  - wait: 1d
