id: harmonious-kingdom
description: Makes no Corruption, scares nobody, and spreads over seven floors.
priorities:
  - {use: feast, if: {day: {atLeast: 40}}}
  - call: basics
  - call: garrison
  # Three fearful rooms would bring Terror, which costs Harmony.
  - install: {feature: fear-ward, in: {fear: {atLeast: 3}}}
  - call: gold
  - {build: {kind: spawning-pool}, if: {day: {atLeast: 45}}}
  - call: growth
  - build: {kind: shadow-library, awayFrom: barracks}
  - {staff: {rooms: shadow-library, with: [kobold, goblin]}}
  - {call: reserves, if: {day: {atLeast: 70}}}
  - research: [basic]
  - {dig: 7, if: {day: {atLeast: 50}}}
  - {call: essence, if: {floors: {atLeast: 3}, earned: {essence: {below: 70}}}}
  - build: {kind: crystal-mine, upTo: 6, floors: {atLeast: 2, atMost: 7}, perFloor: 1}
  - use: charm-the-inspector
  - {staff: {rooms: mushroom-grove, with: [dryad]}, if: {floors: {atLeast: 7}, inhabitants: {is: dryad, below: 2}}}
  - {recruit: {kind: myconid, upTo: 30}, if: {floors: {atLeast: 7}, inhabitants: {below: 52}}}
  - call: tidy
