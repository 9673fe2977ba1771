id: harmonious-kingdom
description: Makes no Corruption, scares nobody, and spreads over seven floors.
priorities:
  - {use: feast, if: {day: {atLeast: 100}}}
  - call: basics
  - call: garrison
  - call: gold
  - call: growth
  - build: {kind: shadow-library, awayFrom: barracks}
  - build: {kind: spawning-pool}
  - {staff: {rooms: shadow-library, with: [kobold, goblin]}}
  - {call: reserves, if: {day: {atLeast: 200}}}
  - research: [basic]
  - {dig: 7, if: {day: {atLeast: 50}}}
  - {call: essence, if: {floors: {atLeast: 3}, earned: {essence: {below: 70}}}}
  - build: {kind: crystal-mine, upTo: 6, floors: {atLeast: 2, atMost: 7}, perFloor: 1}
  - {recruit: {kind: myconid, upTo: 30}, if: {floors: {atLeast: 7}, inhabitants: {below: 52}}}
  - {unassign: {is: scared}, if: {floors: {atLeast: 7}, stock: {harmony: {atLeast: 99}}}}
  - use: charm-the-inspector
  - use: welcome-the-admirer
  - {staff: {rooms: mushroom-grove, with: [dryad], each: 3}, if: {day: {atLeast: 90}, none: {inhabitants: dungeon, is: dryad}}}
  - call: tidy
