id: mad-scientist
description: Studies a little of everything, and breeds hybrids until one is perfect.
priorities:
  - call: garrison
  - {call: reserves, if: {day: {atLeast: 420}}}
  - call: basics
  - call: gold
  - build: {kind: shadow-library, upTo: 2, awayFrom: crystal-mine}
  - upgrade: {to: forbidden-tomes, upTo: 1}
  - research: [improved-mining, creature-breeding, perfect-genetics, necromancy-mastery, elemental-control, advanced-traps, biological]
  - dig: 3
  - call: essence
  # A Mine on each floor gives the stairs somewhere to go.
  - build: {kind: crystal-mine, upTo: 2, floors: {atLeast: 2}, perFloor: 1}
  - {build: {kind: breeding-pits, upTo: 3}, save: true}
  - upgrade: {to: gene-splicing}
  - upgrade: {to: chimera-forge, upTo: 1}
  - {call: hybrids, if: {hybrids: {below: 5}}}
  - {fuse: {kind: perfect-creature}, if: {hybrids: {atLeast: 5}}}
  - staff: {rooms: barracks, with: [perfect-creature, uruk]}
  - call: tidy
