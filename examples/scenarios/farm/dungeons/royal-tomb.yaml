# The causeway collapses under a party that is not ready, and the Mad King guards two Ancient Seeds.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 40
  zombies:
    - {as: k, kind: zombie-king, count: 4, personality: loyal}
commands:
  - travel: frozen-tundra
  - enter: {dungeon: royal-tomb, party: [k-1, k-2, k-3]}
  - explore: causeway
  - expect: {zombies.k-1.wounds: 25%}
  - explore: guardroom
  - fight: 3600
  - explore: hall-of-kings
  - pull: founder
  - pull: conqueror
  - pull: builder
  - pull: madman
  - explore: chapel
  - explore: throne
  - fight: 3600
  - expect: {delve: null, dungeons: [royal-tomb], resources.ancient-seed: 2}
