id: eternal-empire
description: Builds a hundred rooms, houses three Uniques and keeps everybody fed for a year.
priorities:
  - call: basics
  - {staff: {rooms: barracks, with: [gargoyle]}, if: {day: {atLeast: 130}, inhabitants: {is: gargoyle, below: 8}}}
  - call: garrison
  - call: gold
  - {build: {kind: barracks, upTo: 4, beside: barracks}, if: {day: {atLeast: 220}}}
  - call: growth
  - call: study
  - {call: reserves, if: {day: {atLeast: 145}}}
  - research: [basic, engineering]
  - {dig: 3, if: {day: {atLeast: 60}}}
  - {call: essence, if: {day: {atLeast: 80}, stock: {essence: {below: 110}}, inhabitants: {is: unique, below: 3}}}
  - upgrade: {to: ancestral-vault}
  - {recruit: {kind: medusa}, if: {day: {atLeast: 200}}}
  - {recruit: {kind: beholder}, if: {day: {atLeast: 200}}}
  - {recruit: {kind: ancient-treant}, if: {day: {atLeast: 200}}}
  # A large dungeon draws larger parties, so most of the hundred rooms are left until the last weeks.
  - {build: {kind: mushroom-grove, upTo: 45, floors: {atLeast: 2}}, if: {day: {atLeast: 315}, rooms: {below: 101}}, reserve: 3d}
  - {build: {kind: crystal-mine, upTo: 60, floors: {atLeast: 2}, beside: crystal-mine}, if: {day: {atLeast: 315}, rooms: {below: 101}}, reserve: 3d}
  - {upgrade: {to: soul-forge}, if: {day: {atLeast: 280}}}
  - {craft: {recipe: legendary-weapons}, if: {day: {atLeast: 280}, inhabitants: {is: unique, atLeast: 3}, stock: {legendary-weapons: {below: 1}}}, reserve: 3d}
  - call: tidy
