# Fifty unafraid inhabitants on seven floors need only thirty clean midnights, in which Harmony climbs from 70 to 100.
ruleset: dungeon
setup:
  quiet: true
  resources: {food: 500, harmony: 70}
  floors: [[], [], [], [], [], [], []]
  rooms:
    # Floor 1
    - {as: grove-1a, kind: mushroom-grove, floor: 1, at: [11, 8], upgrades: [giant-mushrooms]}
    - {as: grove-1b, kind: mushroom-grove, floor: 1, at: [14, 8], upgrades: [giant-mushrooms]}
    - {as: grove-1c, kind: mushroom-grove, floor: 1, at: [17, 8], upgrades: [giant-mushrooms]}
    # Floor 2
    - {as: grove-2a, kind: mushroom-grove, floor: 2, at: [0, 0], upgrades: [giant-mushrooms]}
    - {as: grove-2b, kind: mushroom-grove, floor: 2, at: [3, 0], upgrades: [giant-mushrooms]}
    - {as: barracks-2c, kind: barracks, floor: 2, at: [6, 0]}
    - {as: barracks-2d, kind: barracks, floor: 2, at: [10, 0]}
    # Floor 3
    - {as: barracks-3a, kind: barracks, floor: 3, at: [0, 0]}
    - {as: barracks-3b, kind: barracks, floor: 3, at: [4, 0]}
    - {as: forge-3c, kind: dark-forge, floor: 3, at: [8, 0]}
    - {as: workshop-3d, kind: trap-workshop, floor: 3, at: [10, 0]}
    # Floor 4
    - {as: mine-4a, kind: crystal-mine, floor: 4, at: [0, 0]}
    # Floor 5
    - {as: mine-5a, kind: crystal-mine, floor: 5, at: [0, 0]}
    # Floor 6
    - {as: mine-6a, kind: crystal-mine, floor: 6, at: [0, 0]}
    # Floor 7
    - {as: mine-7a, kind: crystal-mine, floor: 7, at: [0, 0]}
  doors:
    - [altar, grove-1a]
    - [grove-1a, grove-1b]
    - [grove-1b, grove-1c]
    - [grove-2a, grove-2b]
    - [grove-2b, barracks-2c]
    - [barracks-2c, barracks-2d]
    - [barracks-3a, barracks-3b]
    - [barracks-3b, forge-3c]
    - [forge-3c, workshop-3d]
  links:
    - {kind: stairs, from: altar, to: grove-2a}
    - {kind: stairs, from: grove-2a, to: barracks-3a}
    - {kind: stairs, from: barracks-3a, to: mine-4a}
    - {kind: stairs, from: mine-4a, to: mine-5a}
    - {kind: stairs, from: mine-5a, to: mine-6a}
    - {kind: stairs, from: mine-6a, to: mine-7a}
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
    - {kind: kobold, room: grove-2a}
    - {kind: kobold, room: grove-2a}
    - {kind: kobold, room: grove-2a}
    - {kind: kobold, room: grove-2b}
    - {kind: kobold, room: grove-2b}
    - {kind: kobold, room: grove-2b}
    - {kind: goblin, room: barracks-2c}
    - {kind: goblin, room: barracks-2c}
    - {kind: goblin, room: barracks-2c}
    - {kind: goblin, room: barracks-2c}
    - {kind: goblin, room: barracks-2c}
    - {kind: goblin, room: barracks-2c}
    - {kind: goblin, room: barracks-2d}
    - {kind: goblin, room: barracks-2d}
    - {kind: goblin, room: barracks-2d}
    - {kind: goblin, room: barracks-2d}
    - {kind: goblin, room: barracks-2d}
    - {kind: goblin, room: barracks-2d}
    - {kind: goblin, room: barracks-3a}
    - {kind: goblin, room: barracks-3a}
    - {kind: goblin, room: barracks-3a}
    - {kind: goblin, room: barracks-3a}
    - {kind: goblin, room: barracks-3a}
    - {kind: goblin, room: barracks-3a}
    - {kind: goblin, room: barracks-3b}
    - {kind: goblin, room: barracks-3b}
    - {kind: goblin, room: barracks-3b}
    - {kind: goblin, room: barracks-3b}
    - {kind: goblin, room: barracks-3b}
    - {kind: goblin, room: barracks-3b}
    - {kind: stone-elemental, room: mine-4a}
    - {kind: stone-elemental, room: mine-4a}
    - {kind: stone-elemental, room: mine-5a}
    - {kind: stone-elemental, room: mine-5a}
    - {kind: stone-elemental, room: mine-6a}
    - {kind: stone-elemental, room: mine-6a}
    - {kind: stone-elemental, room: mine-7a}
commands:
  - wait: 29d
  - expect: {victories: [], population: 50, reputation.harmony: 99}
  - wait: 1d
  - expect: {victories: [harmonious-kingdom]}
