id: terror-lord
description: Digs ten floors, breeds Corruption and calls a Demon Lord.
priorities:
  - {use: pay-tribute, save: true}
  - call: basics
  - {staff: {rooms: barracks, with: [lich]}, if: {day: {atLeast: 120}, none: {inhabitants: dungeon, is: lich}}}
  - {staff: {rooms: barracks, with: [mimic]}, if: {day: {atLeast: 120}, none: {inhabitants: dungeon, is: mimic}}}
  - call: garrison
  - call: gold
  - call: growth
  - call: study
  - {call: reserves, if: {day: {atLeast: 115}}}
  - research: [improved-mining, planar-studies, basic]
  - {upgrade: {to: radioactive-seam}, if: {day: {atLeast: 50}}}
  - {dig: 10, if: {day: {atLeast: 60}}}
  - {call: essence, if: {day: {atLeast: 70}, stock: {essence: {below: 110}}, none: {inhabitants: dungeon, is: demon-lord}}}
  - {use: buy-flux, if: {researched: planar-studies, stock: {flux: {below: 200}}, none: {rooms: dungeon, is: grand-summoning}}}
  - build: {kind: summoning-circle, floors: {atLeast: 2}}
  - upgrade: {to: binding-runes}
  - upgrade: {to: grand-summoning}
  - staff: {rooms: summoning-circle, with: [demon-lord]}
  - {call: essence, if: {floors: {below: 10}, stock: {essence: {below: 40}}, day: {atLeast: 100}}}
  - {build: {kind: soul-well, upTo: 3, beside: crystal-mine}, if: {day: {atLeast: 75}}}
  - {build: {kind: torture-chamber, upTo: 4, beside: crystal-mine}, if: {day: {atLeast: 110}}}
  - staff: {rooms: torture-chamber, with: [wraith]}
  - {staff: {rooms: dark-forge, with: [imp], each: 2, scared: true}}
  - use: buy-crystals
  - call: tidy
