# A zombie that is sent ahead dies in the corridor's trap, and the others follow without a scratch.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 40
  zombies:
    - {as: k, kind: zombie-king, count: 2, personality: loyal}
    - {as: pawn, kind: shambler, personality: loyal}
    - {as: idler, kind: shambler, personality: loyal}
commands:
  - travel: abandoned-city
  - enter: {dungeon: military-bunker, party: [k-1, k-2, pawn]}
  - sacrifice: {zombie: idler, room: corridor}
  - expect: {rejected: not-found}
  - sacrifice: {zombie: pawn, room: corridor}
  - expect: {delve.room: corridor, zombies.count: 3, zombies.k-1.wounds: 0%, zombies.k-2.wounds: 0%, resources.grave-marker: 1}
  - sacrifice: {zombie: k-1, room: armoury}   # The armoury has guards, but no trap.
  - expect: {rejected: unsuited}
