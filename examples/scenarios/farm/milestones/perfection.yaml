# A happy horde, a tidy farm, every building, fifty decorations and all the land make a rating of 100%.
ruleset: farm
setup:
  quiet: true
  cleared: true
  milestones: [decorator, architect]
  lands: [wasteland-expanse]
  resources: {happy-days: 9, rotten-wood: 100, trophy: 1}
  time: {day: 1, hour: 6}
  buildings:
    - {kind: spike-pit, at: [0, 10]}
    - {kind: spike-pit, at: [1, 10]}
    - {kind: spike-pit, at: [2, 10]}
    - {kind: spike-pit, at: [3, 10]}
    - {kind: spike-pit, at: [4, 10]}
    - {kind: spike-pit, at: [5, 10]}
    - {kind: spike-pit, at: [6, 10]}
    - {kind: spike-pit, at: [7, 10]}
    - {kind: spike-pit, at: [8, 10]}
    - {kind: spike-pit, at: [9, 10]}
    - {kind: spike-pit, at: [10, 10]}
    - {kind: spike-pit, at: [11, 10]}
    - {kind: spike-pit, at: [12, 10]}
    - {kind: spike-pit, at: [13, 10]}
    - {kind: spike-pit, at: [14, 10]}
    - {kind: spike-pit, at: [15, 10]}
    - {kind: spike-pit, at: [16, 10]}
    - {kind: spike-pit, at: [17, 10]}
    - {kind: spike-pit, at: [18, 10]}
    - {kind: spike-pit, at: [19, 10]}
    - {kind: spike-pit, at: [0, 11]}
    - {kind: spike-pit, at: [1, 11]}
    - {kind: spike-pit, at: [2, 11]}
    - {kind: spike-pit, at: [3, 11]}
    - {kind: spike-pit, at: [4, 11]}
    - {kind: spike-pit, at: [5, 11]}
    - {kind: spike-pit, at: [6, 11]}
    - {kind: spike-pit, at: [7, 11]}
    - {kind: spike-pit, at: [8, 11]}
    - {kind: spike-pit, at: [9, 11]}
    - {kind: spike-pit, at: [10, 11]}
    - {kind: spike-pit, at: [11, 11]}
    - {kind: spike-pit, at: [12, 11]}
    - {kind: spike-pit, at: [13, 11]}
    - {kind: spike-pit, at: [14, 11]}
    - {kind: spike-pit, at: [15, 11]}
    - {kind: spike-pit, at: [16, 11]}
    - {kind: spike-pit, at: [17, 11]}
    - {kind: spike-pit, at: [18, 11]}
    - {kind: spike-pit, at: [19, 11]}
    - {kind: spike-pit, at: [0, 12]}
    - {kind: spike-pit, at: [1, 12]}
    - {kind: spike-pit, at: [2, 12]}
    - {kind: spike-pit, at: [3, 12]}
    - {kind: spike-pit, at: [4, 12]}
    - {kind: spike-pit, at: [5, 12]}
    - {kind: spike-pit, at: [6, 12]}
    - {kind: spike-pit, at: [7, 12]}
    - {kind: spike-pit, at: [8, 12]}
    - {kind: spike-pit, at: [9, 12]}
    - {kind: spike-pit, at: [10, 12]}
    - {kind: spike-pit, at: [11, 12]}
    - {kind: spike-pit, at: [12, 12]}
    - {kind: spike-pit, at: [13, 12]}
    - {kind: spike-pit, at: [14, 12]}
    - {kind: spike-pit, at: [15, 12]}
    - {kind: spike-pit, at: [16, 12]}
    - {kind: spike-pit, at: [17, 12]}
    - {kind: spike-pit, at: [18, 12]}
    - {kind: spike-pit, at: [19, 12]}
    - {kind: spike-pit, at: [0, 13]}
    - {kind: spike-pit, at: [1, 13]}
    - {kind: spike-pit, at: [2, 13]}
    - {kind: spike-pit, at: [3, 13]}
    - {kind: spike-pit, at: [4, 13]}
    - {kind: spike-pit, at: [5, 13]}
    - {kind: spike-pit, at: [6, 13]}
    - {kind: spike-pit, at: [7, 13]}
    - {kind: spike-pit, at: [8, 13]}
    - {kind: spike-pit, at: [9, 13]}
    - {kind: spike-pit, at: [10, 13]}
    - {kind: spike-pit, at: [11, 13]}
    - {kind: spike-pit, at: [12, 13]}
    - {kind: spike-pit, at: [13, 13]}
    - {kind: spike-pit, at: [14, 13]}
    - {kind: spike-pit, at: [15, 13]}
    - {kind: spike-pit, at: [16, 13]}
    - {kind: spike-pit, at: [17, 13]}
    - {kind: spike-pit, at: [18, 13]}
    - {kind: spike-pit, at: [19, 13]}
    - {kind: spike-pit, at: [0, 14]}
    - {kind: spike-pit, at: [1, 14]}
    - {kind: spike-pit, at: [2, 14]}
    - {kind: spike-pit, at: [3, 14]}
    - {kind: spike-pit, at: [4, 14]}
    - {kind: spike-pit, at: [5, 14]}
    - {kind: spike-pit, at: [6, 14]}
    - {kind: spike-pit, at: [7, 14]}
    - {kind: spike-pit, at: [8, 14]}
    - {kind: spike-pit, at: [9, 14]}
    - {kind: spike-pit, at: [10, 14]}
    - {kind: spike-pit, at: [11, 14]}
    - {kind: spike-pit, at: [12, 14]}
    - {kind: spike-pit, at: [13, 14]}
    - {kind: spike-pit, at: [14, 14]}
    - {kind: spike-pit, at: [15, 14]}
    - {kind: spike-pit, at: [16, 14]}
    - {kind: spike-pit, at: [17, 14]}
    - {kind: spike-pit, at: [18, 14]}
    - {kind: trophy-statue, at: [10, 6]}
  level: 5
  zombies:
    - {kind: shambler, count: 9, happiness: 100, order: follow, personality: loyal}
    - {as: glum, kind: shambler, happiness: 65, order: follow, personality: loyal}
commands:
  - expect: {rating: 75%}
  - pet: glum
  - build: {kind: spike-pit, at: [0, 0]}
  - wait: 1h
  - expect: {rating: 100%, zombies.glum.happiness: 80, milestones: {perfect-farm: true, ten-happy-days: true, minefield: true}}
