id: mad-scientist
description: Studies a little of everything, and breeds hybrids until one is perfect.
priorities:
  - connect: {not: {is: altar}}
  # The last steps come first, so that nothing else takes their price. A Pit takes a month to build.
  - {fuse: {kind: perfect-creature}, if: {hybrids: {atLeast: 5}}}
  - upgrade: {to: gene-splicing, upTo: 1}
  - upgrade: {to: chimera-forge, upTo: 1}
  - build: {kind: breeding-pits, floors: {atLeast: 3}}
  - {build: {kind: spawning-pool, upTo: 3}, if: {day: {atLeast: 80}}}
  - use: charm-the-inspector
  - {staff: {rooms: crystal-mine, with: [hobgoblin, kobold, goblin]}, if: {stock: {crystals: {below: 500}}}}
  - build: {kind: crystal-mine, upTo: 4}
  - {use: sell-food, if: {stock: {food: {above: 125}, gold: {below: 80}}}}
  - use: buy-crystals
  - door: {from: {is: [mining, food]}, to: {is: [mining, food, altar, barracks]}}
  - {upgrade: {to: giant-mushrooms}, surplus: {food: {below: 0.3}}}
  - {use: feast, if: {stock: {food: {above: 350}}}}
  - call: garrison
  - repair: {damage: {atLeast: 30}}
  - {call: hybrids, if: {hybrids: {below: 5}}}
  - research: [improved-mining, creature-breeding, necromancy-mastery, elemental-control, advanced-traps]
  - build: {kind: breeding-pits, floors: {atLeast: 2, atMost: 2}}
  - upgrade: {to: radioactive-seam}
  - {build: {kind: soul-well, apart: true}, save: true}
  - {upgrade: {to: deeper-shafts}, reserve: 1d}
  - call: gold
  - {build: {kind: mushroom-grove, upTo: 8}, surplus: {food: {below: 0.1}}}
  - {staff: {rooms: mushroom-grove, with: [myconid, goblin]}, surplus: {food: {below: 0.4}}}
  - {build: {kind: crystal-mine, upTo: 18, beside: crystal-mine, awayFrom: magic}, reserve: 2d}
  - {build: {kind: underground-lake, beside: mushroom-grove}, if: {stock: {crystals: {above: 300}}}}
  - build: {kind: shadow-library, upTo: 4}
  - staff: {rooms: shadow-library, with: [myconid]}
  - {upgrade: {to: expansion, in: {is: barracks}}, if: {day: {atLeast: 95}}}
  - upgrade: {to: forbidden-tomes, upTo: 1}
  - {call: reserves, if: {day: {atLeast: 145}}}
  - dig: 3
  - {fuse: {kind: hobgoblin, upTo: 50}, if: {stock: {essence: {below: 165}}}}
  - build: {kind: breeding-pits, floors: {atMost: 1}}
  - call: tidy
