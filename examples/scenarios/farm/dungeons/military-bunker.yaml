# An iron shovel disarms the corridor, and the control room opens the hangar.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 40
  resources: {iron-shovel: 1}
  zombies:
    - {as: k, kind: zombie-king, count: 4, personality: loyal}
commands:
  - travel: abandoned-city
  - enter: {dungeon: military-bunker, party: [k-1, k-2, k-3]}
  - explore: corridor
  - expect: {zombies.k-1.wounds: 0%}
  - explore: armoury
  - fight: 3600
  - explore: control-room
  - pull: power
  - pull: coolant
  - pull: blast-door
  - explore: infirmary
  - explore: hangar
  - fight: 3600
  - expect: {delve: null, dungeons: [military-bunker], resources.rusty-sword: 2}
