id: military-bunker
requires: {visiting: abandoned-city}
cost: {energy: 20}
recovers: 30d
entrance: hatch
vault: hangar
rooms:
  - {id: hatch, doors: [corridor]}
  - {id: corridor, trap: 20%, deadly: 15%, disarmed: {stock: {iron-shovel: {atLeast: 1}}}, doors: [armoury, control-room]}
  - {id: armoury, guards: bunker-turrets, doors: [infirmary], loot: {rusty-sword: 2, gunpowder: 4}}
  - {id: control-room, levers: [power, coolant, blast-door], hint: "Start it, cool it, and only then open it.", trap: 15%}
  - {id: infirmary, heals: 50%, doors: [hangar]}
  - {id: hangar, keys: [control-room], guards: war-machine, loot: {iron-scraps: 80}}
