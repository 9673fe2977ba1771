# A Lich of level 10 saves 15% of the fallen, and then rests.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 49
  conquered: [sunward]
  buildings: [{kind: command-center, at: [0, 10]}]
  zombies:
    - {kind: lich, level: 10, personality: loyal}
    - {kind: shambler, count: 29, order: enlist, personality: loyal}
commands:
  - siege: {target: capital-city}
  - wait: 0
  - expect: {lastBattle.won: false, done.revive: {atLeast: 1, atMost: 12}, omens.liches-at-rest.id: liches-at-rest}   # about 4 of 29
