# Five kinds of room and little Corruption earn Harmony. High Harmony forbids corrupting rooms, except in Darkness.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 13, hour: 8}
  resources: {harmony: 49, crystals: 500, food: 500, essence: 20, corruption: 5}
  research: [dark-arts-i]
  rooms:
    - {as: mine, kind: crystal-mine, at: [11, 8]}
    - {as: grove, kind: mushroom-grove, at: [8, 11]}
    - {as: books, kind: shadow-library, at: [8, 5]}
    - {as: pool, kind: spawning-pool, at: [6, 9]}
  doors: [[altar, mine], [altar, grove], [altar, books], [altar, pool]]
  inhabitants: [{kind: kobold, room: mine}]
  prisoners: [rogue, rogue]
commands:
  - wait: 1d
  - expect: {reputation.harmony: 50, rooms.mine.rates.crystals: 9.75}     # 7.8 x (1 + 20% Harvest + 5%)
  - build: {kind: crystal-mine, at: [0, 0]}
  - recruit: {kind: myconid}
  - expect:
      ledger.crystals.spending.building: 26.4 # 33 x (1 - 10% Harvest - 10%)
      ledger.flux.spending.recruiting: 4      # 5 - 20%
  - build: {kind: soul-well, at: [15, 15]}
  - expect: {rejected: forbidden}
  - wait: 3d
  - use: {rule: execute}
  - use: {rule: execute}
  - expect: {reputation.harmony: 51, resources.corruption: 15}
  - build: {kind: soul-well, at: [15, 15]}    # 20 Corruption x (1 - 25% Darkness - 10%) = 13
  - expect: {resources.corruption: 2}
