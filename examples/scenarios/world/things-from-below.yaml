# In a month, a Hellscape brings an Imp and the Primordial Abyss an artifact.
ruleset: dungeon
setup:
  resources: {chaos: 100, corruption: 60}
  floors: [[], [], [], [], [], [], [], [], [], [corrupted-hellscape]]
  rooms:
    - {as: grove, kind: mushroom-grove, at: [8, 11]}
    - {as: shaft, kind: crystal-mine, floor: 10, at: [0, 0]}
  doors: [[altar, grove]]
  links: [{kind: portal, from: altar, to: shaft}]
  inhabitants: [{kind: kobold, room: grove}, {kind: kobold, room: grove}]
commands:
  - wait: 29d
  - expect:
      inhabitants.born-imp-1.kind: imp
      ledger.essence.income.event:ancient-artifact: {atLeast: 25}
