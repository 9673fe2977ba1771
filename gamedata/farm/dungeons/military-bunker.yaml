id: military-bunker
description: Traps, Turrets and a War Machine stand between you and a heap of Iron Scraps.
requires: {visiting: abandoned-city}
cost: {energy: 20}
recovers: 30d
entrance: hatch
vault: hangar
rooms:
  - {id: hatch, description: A rusted way in from the street., doors: [corridor]}
  - id: corridor
    description: A bare passage, built with intruders in mind.
    trap: 20%
    deadly: 15%
    disarmed: {stock: {iron-shovel: {atLeast: 1}}}
    doors: [armoury, control-room]
  - id: armoury
    description: Swords and Gunpowder lie under the eye of the Turrets.
    guards: bunker-turrets
    doors: [infirmary]
    loot: {rusty-sword: 2, gunpowder: 4}
  - id: control-room
    description: The switches here work the hangar's lock.
    levers: [power, coolant, blast-door]
    hint: "Start it, cool it, and only then open it."
    trap: 15%
  - {id: infirmary, description: Its supplies do the dead some good too., heals: 50%, doors: [hangar]}
  - {id: hangar, description: "The War Machine is parked here, but not switched off.", keys: [control-room], guards: war-machine, loot: {iron-scraps: 80}}
