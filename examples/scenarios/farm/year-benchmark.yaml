# A year of a farm of 100 zombies and 100 plots, with its chores, meals and weather. The benchmark times it.
ruleset: farm
seed: 1
setup:
  level: 35
  cleared: true
  lands: [haunted-grove, bog-of-decay]
  research: [automatic-feeders]
  resources: {meat: 200}
  buildings:
    - {kind: blood-well, at: [8, 6]}
    - {kind: scarecrow, at: [4, 7]}
    - {kind: bone-pile, at: [15, 6]}
    - {kind: fire-pit, at: [17, 6]}
    - {kind: graveyard-pit, at: [0, 0]}
    - {as: mill, kind: bone-mill, at: [3, 0]}
    - {as: station, kind: bucket-station, at: [10, 13]}
    - {as: yard, kind: training-grounds, at: [13, 9], level: 2}
    - {kind: feeding-trough, at: [12, 16], level: 3, food: 60}
    - {kind: feeding-trough, at: [15, 16], level: 3, food: 60}
    - {kind: feeding-trough, at: [18, 16], level: 3, food: 60}
    - {kind: flesh-farm, at: [0, 27], level: 3}
    - {kind: flesh-farm, at: [4, 27], level: 3}
    - {kind: flesh-farm, at: [8, 27], level: 3}
    - {kind: flesh-farm, at: [12, 27], level: 3}
    - {kind: mausoleum, at: [0, 22], level: 2}
    - {kind: mausoleum, at: [4, 22], level: 2}
    - {kind: mausoleum, at: [8, 22], level: 2}
    - {kind: mausoleum, at: [12, 22], level: 2}
    - {kind: mausoleum, at: [16, 22], level: 2}
    - {kind: mausoleum, at: [20, 22], level: 2}
    - {kind: mausoleum, at: [24, 22], level: 2}
  plots:
    - {at: [0, 8], size: [10, 10], seed: ancient-seed}
  zombies:
    - {kind: shambler, order: {attend: mill}}
    - {kind: shambler, order: {attend: station}}
    - {kind: runner, count: 8, order: {attend: yard}}
    - {kind: frost-zombie, quality: iridium, level: 10, count: 6, order: patrol}
    - {kind: brute, count: 9, personality: loyal}
    - {kind: shambler, count: 15, personality: lazy}
    - {kind: shambler, count: 15, personality: friendly}
    - {kind: shambler, count: 15, personality: independent}
    - {kind: shambler, count: 15, personality: loyal}
    - {kind: shambler, count: 15, personality: helper}
commands:
  - wait: 30d
  - expect: {horde: {active: {atLeast: 90}, hungry: 0}}   # raiders kill some of the patrol
  - wait: 30d
  - expect: {horde: {active: {atLeast: 90}, hungry: 0}}   # raiders kill some of the patrol
