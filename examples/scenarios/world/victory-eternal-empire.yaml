# A hundred rooms and three Uniques, everyone fed for a month, win as day 365 begins.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 334, hour: 8}
  resources: {food: 500}
  floors: [[], [], [], [], [], [], [], [], [], [], []]
  rooms:
    # Floor 1
    - {as: grove-1a, kind: mushroom-grove, floor: 1, at: [11, 8], upgrades: [giant-mushrooms]}
    - {as: grove-1b, kind: mushroom-grove, floor: 1, at: [14, 8], upgrades: [giant-mushrooms]}
    - {as: grove-1c, kind: mushroom-grove, floor: 1, at: [17, 8], upgrades: [giant-mushrooms]}
    # Floor 2
    - {as: mine-2a, kind: crystal-mine, floor: 2, at: [0, 0]}
    - {as: mine-2b, kind: crystal-mine, floor: 2, at: [2, 0]}
    - {as: mine-2c, kind: crystal-mine, floor: 2, at: [4, 0]}
    - {as: mine-2d, kind: crystal-mine, floor: 2, at: [6, 0]}
    - {as: mine-2e, kind: crystal-mine, floor: 2, at: [8, 0]}
    - {as: mine-2f, kind: crystal-mine, floor: 2, at: [10, 0]}
    - {as: mine-2g, kind: crystal-mine, floor: 2, at: [12, 0]}
    - {as: mine-2h, kind: crystal-mine, floor: 2, at: [14, 0]}
    - {as: mine-2i, kind: crystal-mine, floor: 2, at: [16, 0]}
    - {as: mine-2j, kind: crystal-mine, floor: 2, at: [18, 0]}
    # Floor 3
    - {as: mine-3a, kind: crystal-mine, floor: 3, at: [0, 0]}
    - {as: mine-3b, kind: crystal-mine, floor: 3, at: [2, 0]}
    - {as: mine-3c, kind: crystal-mine, floor: 3, at: [4, 0]}
    - {as: mine-3d, kind: crystal-mine, floor: 3, at: [6, 0]}
    - {as: mine-3e, kind: crystal-mine, floor: 3, at: [8, 0]}
    - {as: mine-3f, kind: crystal-mine, floor: 3, at: [10, 0]}
    - {as: mine-3g, kind: crystal-mine, floor: 3, at: [12, 0]}
    - {as: mine-3h, kind: crystal-mine, floor: 3, at: [14, 0]}
    - {as: mine-3i, kind: crystal-mine, floor: 3, at: [16, 0]}
    - {as: mine-3j, kind: crystal-mine, floor: 3, at: [18, 0]}
    # Floor 4
    - {as: mine-4a, kind: crystal-mine, floor: 4, at: [0, 0]}
    - {as: mine-4b, kind: crystal-mine, floor: 4, at: [2, 0]}
    - {as: mine-4c, kind: crystal-mine, floor: 4, at: [4, 0]}
    - {as: mine-4d, kind: crystal-mine, floor: 4, at: [6, 0]}
    - {as: mine-4e, kind: crystal-mine, floor: 4, at: [8, 0]}
    - {as: mine-4f, kind: crystal-mine, floor: 4, at: [10, 0]}
    - {as: mine-4g, kind: crystal-mine, floor: 4, at: [12, 0]}
    - {as: mine-4h, kind: crystal-mine, floor: 4, at: [14, 0]}
    - {as: mine-4i, kind: crystal-mine, floor: 4, at: [16, 0]}
    - {as: mine-4j, kind: crystal-mine, floor: 4, at: [18, 0]}
    # Floor 5
    - {as: mine-5a, kind: crystal-mine, floor: 5, at: [0, 0]}
    - {as: mine-5b, kind: crystal-mine, floor: 5, at: [2, 0]}
    - {as: mine-5c, kind: crystal-mine, floor: 5, at: [4, 0]}
    - {as: mine-5d, kind: crystal-mine, floor: 5, at: [6, 0]}
    - {as: mine-5e, kind: crystal-mine, floor: 5, at: [8, 0]}
    - {as: mine-5f, kind: crystal-mine, floor: 5, at: [10, 0]}
    - {as: mine-5g, kind: crystal-mine, floor: 5, at: [12, 0]}
    - {as: mine-5h, kind: crystal-mine, floor: 5, at: [14, 0]}
    - {as: mine-5i, kind: crystal-mine, floor: 5, at: [16, 0]}
    - {as: mine-5j, kind: crystal-mine, floor: 5, at: [18, 0]}
    # Floor 6
    - {as: mine-6a, kind: crystal-mine, floor: 6, at: [0, 0]}
    - {as: mine-6b, kind: crystal-mine, floor: 6, at: [2, 0]}
    - {as: mine-6c, kind: crystal-mine, floor: 6, at: [4, 0]}
    - {as: mine-6d, kind: crystal-mine, floor: 6, at: [6, 0]}
    - {as: mine-6e, kind: crystal-mine, floor: 6, at: [8, 0]}
    - {as: mine-6f, kind: crystal-mine, floor: 6, at: [10, 0]}
    - {as: mine-6g, kind: crystal-mine, floor: 6, at: [12, 0]}
    - {as: mine-6h, kind: crystal-mine, floor: 6, at: [14, 0]}
    - {as: mine-6i, kind: crystal-mine, floor: 6, at: [16, 0]}
    - {as: mine-6j, kind: crystal-mine, floor: 6, at: [18, 0]}
    # Floor 7
    - {as: mine-7a, kind: crystal-mine, floor: 7, at: [0, 0]}
    - {as: mine-7b, kind: crystal-mine, floor: 7, at: [2, 0]}
    - {as: mine-7c, kind: crystal-mine, floor: 7, at: [4, 0]}
    - {as: mine-7d, kind: crystal-mine, floor: 7, at: [6, 0]}
    - {as: mine-7e, kind: crystal-mine, floor: 7, at: [8, 0]}
    - {as: mine-7f, kind: crystal-mine, floor: 7, at: [10, 0]}
    - {as: mine-7g, kind: crystal-mine, floor: 7, at: [12, 0]}
    - {as: mine-7h, kind: crystal-mine, floor: 7, at: [14, 0]}
    - {as: mine-7i, kind: crystal-mine, floor: 7, at: [16, 0]}
    - {as: mine-7j, kind: crystal-mine, floor: 7, at: [18, 0]}
    # Floor 8
    - {as: mine-8a, kind: crystal-mine, floor: 8, at: [0, 0]}
    - {as: mine-8b, kind: crystal-mine, floor: 8, at: [2, 0]}
    - {as: mine-8c, kind: crystal-mine, floor: 8, at: [4, 0]}
    - {as: mine-8d, kind: crystal-mine, floor: 8, at: [6, 0]}
    - {as: mine-8e, kind: crystal-mine, floor: 8, at: [8, 0]}
    - {as: mine-8f, kind: crystal-mine, floor: 8, at: [10, 0]}
    - {as: mine-8g, kind: crystal-mine, floor: 8, at: [12, 0]}
    - {as: mine-8h, kind: crystal-mine, floor: 8, at: [14, 0]}
    - {as: mine-8i, kind: crystal-mine, floor: 8, at: [16, 0]}
    - {as: mine-8j, kind: crystal-mine, floor: 8, at: [18, 0]}
    # Floor 9
    - {as: mine-9a, kind: crystal-mine, floor: 9, at: [0, 0]}
    - {as: mine-9b, kind: crystal-mine, floor: 9, at: [2, 0]}
    - {as: mine-9c, kind: crystal-mine, floor: 9, at: [4, 0]}
    - {as: mine-9d, kind: crystal-mine, floor: 9, at: [6, 0]}
    - {as: mine-9e, kind: crystal-mine, floor: 9, at: [8, 0]}
    - {as: mine-9f, kind: crystal-mine, floor: 9, at: [10, 0]}
    - {as: mine-9g, kind: crystal-mine, floor: 9, at: [12, 0]}
    - {as: mine-9h, kind: crystal-mine, floor: 9, at: [14, 0]}
    - {as: mine-9i, kind: crystal-mine, floor: 9, at: [16, 0]}
    - {as: mine-9j, kind: crystal-mine, floor: 9, at: [18, 0]}
    # Floor 10
    - {as: mine-10a, kind: crystal-mine, floor: 10, at: [0, 0]}
    - {as: mine-10b, kind: crystal-mine, floor: 10, at: [2, 0]}
    - {as: mine-10c, kind: crystal-mine, floor: 10, at: [4, 0]}
    - {as: mine-10d, kind: crystal-mine, floor: 10, at: [6, 0]}
    - {as: mine-10e, kind: crystal-mine, floor: 10, at: [8, 0]}
    - {as: mine-10f, kind: crystal-mine, floor: 10, at: [10, 0]}
    - {as: mine-10g, kind: crystal-mine, floor: 10, at: [12, 0]}
    - {as: mine-10h, kind: crystal-mine, floor: 10, at: [14, 0]}
    - {as: mine-10i, kind: crystal-mine, floor: 10, at: [16, 0]}
    - {as: mine-10j, kind: crystal-mine, floor: 10, at: [18, 0]}
    # Floor 11
    - {as: mine-11a, kind: crystal-mine, floor: 11, at: [0, 0]}
    - {as: mine-11b, kind: crystal-mine, floor: 11, at: [2, 0]}
    - {as: mine-11c, kind: crystal-mine, floor: 11, at: [4, 0]}
    - {as: barracks-11d, kind: barracks, floor: 11, at: [6, 0]}
    - {as: barracks-11e, kind: barracks, floor: 11, at: [10, 0]}
    - {as: barracks-11f, kind: barracks, floor: 11, at: [14, 0]}
  doors:
    - [altar, grove-1a]
    - [grove-1a, grove-1b]
    - [grove-1b, grove-1c]
  inhabitants:
    - {kind: kobold, room: grove-1a}
    - {kind: kobold, room: grove-1a}
    - {kind: kobold, room: grove-1a}
    - {kind: kobold, room: grove-1b}
    - {kind: kobold, room: grove-1b}
    - {kind: kobold, room: grove-1b}
    - {kind: kobold, room: grove-1c}
    - {kind: kobold, room: grove-1c}
    - {kind: kobold, room: grove-1c}
    - {kind: medusa}
    - {kind: beholder}
    - {kind: ancient-treant}
commands:
  - wait: 30d
  - expect: {victories: [], tallies.solvent-days: 30}
  - wait: 16h
  - expect: {victories: [eternal-empire]}
