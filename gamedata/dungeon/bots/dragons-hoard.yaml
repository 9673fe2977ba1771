id: dragons-hoard
description: Turns Mines over to Gold, builds a lair and a throne, and keeps a Dragon happy.
priorities:
  # One lost defense starts the Dragon's month again, so everybody goes out to meet the invaders.
  - {rally: {is: [defender, dragon]}, if: {some: {inhabitants: dungeon, is: dragon}}}
  # The lair comes first, as soon as each part of it is unlocked.
  - build: {kind: throne-room, floors: {atLeast: 3}}
  - install: {feature: dragons-hoard-core, in: {is: treasure-vault}}
  - {staff: {rooms: dragons-hoard-core, with: [dragon]}, if: {any: [{some: {inhabitants: dungeon, is: dragon}}, {stock: {gold: {above: 600}}}]}}
  # The Dragon triples all Gold, so in the end it pays to mine only Gold and to buy Crystals.
  - {switch: {rule: make-gold, to: on}, if: {any: [{some: {rooms: dungeon, is: throne-room}}, {stock: {gold: {below: 300}}}]}}
  - {switch: {rule: make-gold, to: off}, if: {none: {rooms: dungeon, is: throne-room}, stock: {gold: {above: 500}}}}
  - {use: buy-crystals, if: {some: {rooms: dungeon, is: throne-room}, stock: {crystals: {below: 500}}}}
  - {use: broker-crystals, if: {stock: {crystals: {above: 630}}}}
  - {use: sell-food, if: {any: [{stock: {food: {above: 300}}}, {stock: {food: {above: 125}, gold: {below: 80}}}]}}
  - {use: feast, if: {stock: {food: {above: 350}}}}
  - use: issue-tools
  - install: {feature: resource-converter, in: {is: crystal-mine}, upTo: 2}
  - door: {from: {is: [mining, food]}, to: {is: [mining, food, altar]}}
  - staff: {rooms: shadow-library, with: [kobold]}
  - {staff: {rooms: mushroom-grove, with: [myconid, goblin]}, surplus: {food: {below: 0.4}}}
  - {upgrade: {to: giant-mushrooms}, surplus: {food: {below: 0.3}}}
  - switch: {rule: slow-budding, to: off}
  - staff: {rooms: crystal-mine, with: [hobgoblin, kobold, goblin]}
  - build: {kind: crystal-mine, upTo: 5}
  - call: garrison
  - {build: {kind: torture-chamber, apart: true}, save: true}
  - upgrade: {to: radioactive-seam}
  - repair: {damage: {atLeast: 30}}
  - {upgrade: {to: deeper-shafts}, reserve: 1d}
  - {build: {kind: crystal-mine, upTo: 18, beside: crystal-mine, awayFrom: magic}, reserve: 1d}
  - research: [royal-architecture, basic]
  - build: {kind: shadow-library, upTo: 3}
  - upgrade: {to: catalogued-archives, upTo: 2}
  - {call: reserves, if: {day: {atLeast: 85}}}
  - {build: {kind: mushroom-grove, upTo: 8}, surplus: {food: {below: 0.1}}}
  - {dig: 3, if: {day: {atLeast: 90}}}
  - connect: {not: {is: altar}}
  - {call: essence, if: {day: {atLeast: 90}, stock: {essence: {below: 105}}}}
  - {build: {kind: crystal-mine, upTo: 40, beside: crystal-mine}, reserve: 1d}
  - build: {kind: crystal-mine, floors: {atLeast: 2}}
  - {build: {kind: treasure-vault, floors: {atLeast: 3}}, if: {day: {atLeast: 120}}}
  - {install: {feature: resource-converter, in: {is: crystal-mine}}, if: {some: {rooms: dungeon, is: treasure-vault}}}
  - {use: buy-crystals, if: {day: {below: 110}}}
  - call: tidy
