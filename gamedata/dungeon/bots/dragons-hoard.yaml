id: dragons-hoard
description: Turns Mines over to Gold, builds a lair and a throne, and keeps a Dragon happy.
priorities:
  # One lost defense starts the Dragon's month again, so everybody goes out to meet the invaders.
  - {rally: {is: [defender, dragon]}, if: {some: {inhabitants: dungeon, is: dragon}}}
  - {staff: {rooms: crystal-mine, with: [stone-elemental]}, if: {some: {inhabitants: dungeon, is: dragon}, inhabitants: {is: stone-elemental, below: 3}}}
  - call: basics
  - {staff: {rooms: barracks, with: [gargoyle]}, if: {day: {atLeast: 130}, inhabitants: {is: gargoyle, below: 3}}}
  - call: garrison
  - {call: gold, if: {none: {rooms: dungeon, is: throne-room}}}
  - upgrade: {to: radioactive-seam}
  - call: growth
  - call: study
  - {call: reserves, if: {day: {atLeast: 85}}}
  - research: [improved-mining, royal-architecture, basic]
  - {dig: 3, if: {day: {atLeast: 90}}}
  - {call: essence, if: {day: {atLeast: 90}, stock: {essence: {below: 105}}, none: {inhabitants: dungeon, is: dragon}}}
  - {build: {kind: crystal-mine, upTo: 40, floors: {atMost: 2}, beside: crystal-mine}, if: {day: {atLeast: 75}}, reserve: 1d}
  - build: {kind: crystal-mine, floors: {atLeast: 2, atMost: 2}}
  - {build: {kind: treasure-vault, floors: {atLeast: 3}}, if: {day: {atLeast: 120}}}
  - install: {feature: dragons-hoard-core, in: {is: treasure-vault}}
  - {build: {kind: throne-room, floors: {atLeast: 3}}, if: {some: {rooms: dungeon, is: dragons-hoard-core}}}
  - {install: {feature: resource-converter, in: {is: crystal-mine}, upTo: 45}, if: {some: {rooms: dungeon, is: treasure-vault}}}
  # The Dragon triples all Gold, so it pays to mine only Gold and to buy Crystals.
  - {switch: {rule: make-gold, to: on}, if: {some: {rooms: dungeon, is: throne-room}}}
  - {use: buy-crystals, if: {some: {rooms: dungeon, is: throne-room}, stock: {crystals: {below: 500}}}}
  - {staff: {rooms: dragons-hoard-core, with: [dragon]}, if: {any: [{some: {inhabitants: dungeon, is: dragon}}, {some: {rooms: dungeon, is: throne-room}, stock: {gold: {above: 600}}}]}}
  - {use: buy-crystals, if: {day: {below: 110}}}
  - call: tidy
