# Wounds close slowly by themselves, and faster with help. Inside the Crypt nothing changes.
ruleset: farm
setup:
  quiet: true
  cleared: true
  resources: {cloth: 1, corpse-parts: 1, calming-tonic: 1, soul-essence: 5, blood-essence: 2}
  time: {day: 1, hour: 11}
  buildings:
    - {as: ward, kind: infirmary, at: [0, 10]}
    - {kind: embalming-chamber, at: [4, 10]}
  zombies:
    - {as: patient, kind: shambler, wounds: 80%, order: {attend: ward}, personality: loyal}
    - {as: mourner, kind: shambler, wounds: 80%, at: [15, 1], personality: loyal}
    - {as: stored, kind: shambler, wounds: 80%, order: store, personality: loyal}
    - {as: troll, kind: shambler, wounds: 80%, mutations: [regeneration], at: [19, 19], personality: loyal}
    - {as: medic, kind: shambler, mutations: [necromancer], order: follow, personality: loyal}
    - {as: ward-mate, kind: shambler, wounds: 80%, order: follow, personality: loyal}
    - {as: maimed, kind: shambler, statuses: [lost-limb, madness], at: [0, 19], personality: aggressive}
commands:
  - expect: {zombies.maimed: {attack: 7.5, health: 80}}
  - wait: 1h
  - expect: {zombies.patient.wounds: 65%, zombies.mourner.wounds: 77%, zombies.stored.wounds: 80%, zombies.troll.wounds: 55%, zombies.ward-mate.wounds: 60%}
  - order: {zombie: maimed, to: enlist}
  - use: {rule: stitch, on: maimed}
  - use: {rule: calm, on: maimed}
  - use: {rule: embalm, on: maimed}
  - expect: {zombies.maimed: {attack: 10, statuses.count: 1}, resources.soul-essence: 0}
