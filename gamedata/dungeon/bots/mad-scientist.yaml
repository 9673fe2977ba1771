id: mad-scientist
description: Studies a little of everything, and breeds hybrids until one is perfect.
priorities:
  - call: basics
  - call: garrison
  - call: gold
  - call: growth
  - call: study
  - {call: reserves, if: {day: {atLeast: 95}}}
  - upgrade: {to: forbidden-tomes, upTo: 1}
  - research: [improved-mining, creature-breeding, necromancy-mastery, elemental-control, advanced-traps]
  - {dig: 3, if: {day: {atLeast: 50}}}
  # A Mine on each floor gives the stairs somewhere to go.
  - build: {kind: crystal-mine, upTo: 2, floors: {atLeast: 2}, perFloor: 1}
  - {call: essence, if: {day: {atLeast: 80}, stock: {essence: {below: 165}}}}
  - {call: hybrids, if: {day: {atLeast: 130}, hybrids: {below: 5}}}
  # A Pit takes a month to build, so all three are built side by side.
  - build: {kind: breeding-pits, floors: {atMost: 1}}
  - build: {kind: breeding-pits, floors: {atLeast: 2, atMost: 2}}
  - build: {kind: breeding-pits, floors: {atLeast: 3}}
  - upgrade: {to: gene-splicing, upTo: 1}
  - upgrade: {to: chimera-forge, upTo: 1}
  - {fuse: {kind: perfect-creature}, if: {hybrids: {atLeast: 5}}}
  - use: buy-crystals
  - call: tidy
