id: harmonious-kingdom
description: Makes no Corruption, scares nobody, and spreads over seven floors.
priorities:
  - call: garrison
  - {call: reserves, if: {day: {atLeast: 420}}}
  - call: basics
  - call: gold
  - research: [basic]
  - dig: 7
  # Harmony grows with five kinds of room.
  - build: {kind: spawning-pool}
  - build: {kind: crystal-mine, upTo: 6, floors: {atLeast: 2, atMost: 7}, perFloor: 1}
  # A lost defence costs 20 Harmony. With a Watchtower nobody gets in behind the garrison.
  - install: {feature: watchtower, in: {is: altar}}
  - build: {kind: mushroom-grove, upTo: 28, floors: {atMost: 1}}
  - {staff: {rooms: mushroom-grove, with: [myconid]}, if: {inhabitants: {below: 55}}}
  - dismiss: {is: corrupting}
  - {staff: {rooms: mushroom-grove, with: [dryad]}, if: {stock: {corruption: {above: 0}}, none: {inhabitants: dungeon, is: dryad}}}
  - use: charm-the-inspector
  - call: tidy
