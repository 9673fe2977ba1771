# A Torture Chamber's Corruption, its neighbours, and what it gets from prisoners.
ruleset: dungeon
setup:
  quiet: true
  resources: {food: 500}
  prisoners: [warrior, rogue, mage, cleric]
  rooms:
    - {as: cells, kind: torture-chamber, at: [14, 8], upgrades: [interrogation-mastery, flesh-laboratory, expansion]}
    - {as: library, kind: shadow-library, at: [14, 5]}
    - {as: well, kind: soul-well, at: [14, 11]}
  hallways:
    - {from: altar, to: cells}
    - {from: altar, to: library}
    - {from: altar, to: well}
  inhabitants:
    - {as: ann, kind: turncoat, room: cells, statuses: [stout-hearted]}
commands:
  - expect: {rooms.cells.rates.corruption: 3.6, rooms.cells.rates.research: 1}  # (2 + 2 from the Well) less 10%
  - expect: {rooms.cells.fear: 4, rooms.library.fear: 3, rooms.cells.capacity: 2}
  - craft: {in: cells, recipe: interrogate}
  - wait: 12h
  - expect: {resources.research: 52}
  - craft: {in: cells, recipe: extract-information}
  - craft: {in: cells, recipe: raise-prisoner}
  - craft: {in: cells, recipe: vivisect}
  - expect: {prisoners.count: 0}
  - wait: 2d
  - expect:
      rooms.cells.statuses.informed.id: informed
      inhabitants.born-skeleton-1.kind: skeleton
      inhabitants.ann.statuses.many-armed.id: many-armed
      resources.research: 120
