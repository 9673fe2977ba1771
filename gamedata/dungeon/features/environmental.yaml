# A feature's tags pass to its room. `enchanted` marks one that runs on magic without making the room a magic room.

- id: coffins
  description: A bed for one more of the dead, and rest for them all.
  tags: [wooden]
  cost: {crystals: 20, gold: 5}
  maxInhabitants: 1
  reservedFor: undead
  rules:
    - id: at-rest
      per: {inhabitants: here, is: undead}
      modify: {fear: -1}

    - id: well-slept
      while: {phase: night}
      to: {inhabitants: here, is: undead}
      modify: {efficiency: +10%}

- id: bioluminescent-moss
  description: A soft light that creeps out along the hallways.
  in: [room, hallway]
  cost: {food: 15, flux: 5}
  rules:
    - {id: soft-light, modify: {fear: -1}}
    - {id: spilled-light, to: {rooms: adjacent}, modify: {production: +5%}}

    - id: creeping-moss
      on: {every: 1d}
      switch: on
      chance: 10%
      to: {rooms: connected, is: hallway, if: {not: {is: bioluminescent-moss}}, max: 1}
      do: [{install: bioluminescent-moss}]

- id: arcane-crystals
  description: They hum, and magical creatures hum along.
  tags: [enchanted]
  cost: {crystals: 25, flux: 10}
  rules:
    - {id: trickle, modify: {yields: {flux: 1/hour}}}
    - {id: attunement, to: {inhabitants: here, is: magic}, modify: {efficiency: +15%}}

- id: blood-altar
  description: Trades Food for a spell of frenzy, and opens Blood Magic.
  tags: [corrupting]
  cost: {gold: 30, corruption: 10}
  rules:
    - {id: stains, modify: {yields: {corruption: 2/hour}}}

    - id: sacrifice-food
      on: use
      while: {stacks: {blood-offering: {below: 5}}}
      cost: {food: 1}
      do: [{status: blood-offering}]

- id: geothermal-vents
  description: Heat from below, which not everyone enjoys.
  tags: [geothermal, heat]
  cost: {crystals: 40}
  requires: {any: [{depth: {atLeast: 4}}, {is: volcanic}]}
  rules:
    - {id: warmth, modify: {production: +15%}}
    - {id: basking, to: {inhabitants: here, is: fire}, modify: {efficiency: +30%}}
    - {id: melting, to: {inhabitants: here, is: ice}, modify: {efficiency: -20%}}

- id: fungal-network
  description: Threads that join every room that has one. Myconids travel along them.
  cost: {food: 20}
  rules:
    - id: shared-nutrients
      per: {rooms: dungeon, is: fungal-network, if: {is: working}, others: true, max: 4}
      modify: {production: +5%}

    - {id: mycelial-paths, modify: {waypoint: true}}
