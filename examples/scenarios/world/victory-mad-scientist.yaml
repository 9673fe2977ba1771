# Four hybrids, and then the Perfect Creature from three of them, which is the fifth kind.
ruleset: dungeon
setup:
  quiet: true
  resources: {crystals: 1000, food: 500, gold: 500, flux: 500, essence: 200, ritual-daggers: 5}
  floors: [[], [], []]
  research: [improved-mining, necromancy-mastery, elemental-control, advanced-traps, creature-breeding]
  rooms:
    - {as: pit-1, kind: breeding-pits, at: [11, 8], upgrades: [gene-splicing, chimera-forge]}
    - {as: pit-2, kind: breeding-pits, floor: 2, at: [0, 0]}
    - {as: pit-3, kind: breeding-pits, floor: 3, at: [0, 0]}
  doors: [[altar, pit-1]]
  links: [{kind: stairs, from: pit-1, to: pit-2}, {kind: stairs, from: pit-2, to: pit-3}]
  inhabitants:
    - {as: morel, kind: myconid}
    - {as: cinder, kind: imp}
    - {as: grunt, kind: orc}
    - {as: fizz, kind: goblin}
commands:
  - fuse: {in: pit-1, parents: [goblin-1, kobold-1], into: hobgoblin, as: first}
  - fuse: {in: pit-2, parents: [kobold-2, morel], into: spore-kobold, as: second}
  - fuse: {in: pit-3, parents: [goblin-2, cinder], into: chaos-tinkerer, as: third}
  - wait: 1d
  - fuse: {in: pit-2, parents: [fizz, grunt], into: uruk}
  - wait: 1d
  - expect: {victories: [], tallies.fusions: 4}
  - fuse: {in: pit-1, parents: [first, second, third], into: perfect-creature}
  - wait: 25h
  - expect: {victories: [mad-scientist]}
