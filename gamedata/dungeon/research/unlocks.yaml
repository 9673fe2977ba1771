# Projects that open rooms or lift limits. Each room names the project that it asks for.

- id: dark-arts-i
  description: First words with the dead.
  tags: [blueprint]
  cost: {research: 50}

- id: alchemy
  description: One thing can be made into another.
  tags: [blueprint]
  cost: {research: 30}

- id: subterranean-exploration
  description: Where the water goes.
  tags: [blueprint]
  cost: {research: 40}

- id: endless-stacks
  description: There is always room for another Library.
  cost: {research: 100}

# From Altar level 2.
- id: advanced-manufacturing
  description: Hotter fires and better moulds.
  tags: [blueprint]
  cost: {research: 75}
  requires: {altarLevel: {atLeast: 2}}

- id: alchemy-ii
  description: Recipes that anyone can follow, in any number of Labs.
  cost: {research: 80}
  requires: {altarLevel: {atLeast: 2}, researched: alchemy}

- id: military-training
  description: Drill and discipline.
  tags: [blueprint]
  cost: {research: 60}
  requires: {altarLevel: {atLeast: 2}}

- id: trap-engineering
  description: Springs, counterweights and patience.
  tags: [blueprint]
  cost: {research: 70}
  requires: {altarLevel: {atLeast: 2}}

- id: planar-studies
  description: A map of the other worlds.
  tags: [arcane, blueprint]
  cost: {research: 100}
  requires: {altarLevel: {atLeast: 2}}

- id: blood-magic
  description: Power that somebody else pays for.
  tags: [blueprint, dark]
  cost: {research: 90, corruption: 20}
  requires: {any: [{altarLevel: {atLeast: 2}}, {some: {rooms: dungeon, is: blood-altar, if: {is: working}}}]}

# From Altar level 3, or the third floor.
- id: ley-line-manipulation
  description: How to bend the currents under the rock.
  tags: [blueprint]
  cost: {research: 200, flux: 50}
  requires: {any: [{altarLevel: {atLeast: 3}}, {floors: {atLeast: 3}}]}

- id: perfect-genetics
  description: Nothing left to chance.
  tags: [blueprint]
  cost: {research: 250, essence: 30}
  requires: {any: [{altarLevel: {atLeast: 3}}, {floors: {atLeast: 3}}]}

- id: royal-architecture
  description: Halls that make visitors feel small.
  tags: [blueprint]
  cost: {research: 300, gold: 100}
  requires: {any: [{altarLevel: {atLeast: 3}}, {floors: {atLeast: 3}}]}
