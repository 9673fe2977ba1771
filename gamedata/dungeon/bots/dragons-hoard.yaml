id: dragons-hoard
description: Turns Mines over to Gold, builds a lair and a throne, and keeps a Dragon happy.
priorities:
  - {rally: {is: [defender, dragon]}, if: {some: {rooms: dungeon, is: throne-room}}}
  - {staff: {rooms: barracks, with: [mimic]}, if: {day: {atLeast: 150}, none: {inhabitants: dungeon, is: mimic}}}
  - call: basics
  - {staff: {rooms: barracks, with: [gargoyle]}, if: {day: {atLeast: 130}, inhabitants: {is: gargoyle, below: 3}}}
  - call: garrison
  - {call: gold, if: {none: {rooms: dungeon, is: throne-room}}}
  - call: growth
  - call: study
  - {call: reserves, if: {day: {atLeast: 120}}}
  - research: [improved-mining, trap-engineering, royal-architecture, basic]
  - {dig: 2, if: {day: {atLeast: 50}}}
  - {dig: 3, if: {day: {atLeast: 90}}}
  - {call: essence, if: {day: {atLeast: 70}, stock: {essence: {below: 105}}, none: {inhabitants: dungeon, is: dragon}}}
  - {build: {kind: crystal-mine, upTo: 32, floors: {atMost: 2}, beside: crystal-mine}, if: {day: {atLeast: 110}}, reserve: 1d}
  - build: {kind: crystal-mine, floors: {atLeast: 2, atMost: 2}}
  - {build: {kind: treasure-vault, floors: {atLeast: 3}}, if: {researched: royal-architecture}}
  - {build: {kind: trap-workshop, floors: {atLeast: 3}, beside: treasure-vault}, if: {some: {rooms: dungeon, is: treasure-vault}}}
  - install: {feature: dragons-hoard-core, in: {is: treasure-vault}}
  - {build: {kind: throne-room, floors: {atLeast: 3}}, if: {some: {rooms: dungeon, is: dragons-hoard-core}}}
  - {use: buy-flux, if: {stock: {flux: {below: 15}, gold: {above: 100}}}}
  - {install: {feature: resource-converter, in: {is: crystal-mine}, upTo: 26}, if: {some: {rooms: dungeon, is: treasure-vault}}}
  - {switch: {rule: make-gold, to: on}, if: {some: {rooms: dungeon, is: throne-room}, stock: {crystals: {above: 200}}}}
  - {switch: {rule: make-gold, to: off}, if: {stock: {crystals: {below: 60}, gold: {above: 200}}}}
  - {staff: {rooms: dragons-hoard-core, with: [dragon]}, if: {any: [{some: {inhabitants: dungeon, is: dragon}}, {some: {rooms: dungeon, is: throne-room}, stock: {gold: {above: 900}}}]}}
  - {upgrade: {to: gold-veins}, if: {day: {atLeast: 150}}}
  - call: tidy
