id: mushroom-grove
description: Beds of fungus that feed the dungeon.
tags: [food, peaceful, pure]
shape: |
  XXX
  .X.
cost: {crystals: 25, food: 10}
waives: food                    # a starving dungeon can always plant its first Grove
floors: {atMost: 5}             # it needs a little light
maxInhabitants: 3
baseFearLevel: 1
produces: {food: 8/hour}

upgradePaths:
  - id: giant-mushrooms
    tier: 1
    description: Caps as wide as tables.
    rules:
      - {id: giant-mushrooms, modify: {output: {food: +100%}}}

  - id: spore-network
    tier: 1
    description: The Myconids here tend every Grove at once.
    rules:
      - id: spore-network
        per: {inhabitants: here, is: myconid}
        to: {rooms: dungeon, is: mushroom-grove}
        modify: {production: +15%}

  - id: fertile-ground
    tier: 2
    description: More beds, for more hands.
    maxInhabitants: 2

  - id: carnivorous-caps
    tier: 2
    description: They fatten on Corruption, and sometimes on a gardener.
    rules:
      - id: carnivorous-caps
        on: {every: 1h}
        paced: true
        switch: on
        cost: {corruption: 1}
        do: [{make: {food: 5}}]

      - id: snapping-caps
        on: {every: 1d}
        while: {some: {inhabitants: here}}
        chance: 5%
        to: {inhabitants: here, max: 1}
        do: [remove]

  - id: bioluminescent-garden
    tier: 2
    description: A gentle light that spills into the rooms around.
    rules:
      - {id: gentle-light, modify: {fear: -1}}
      - id: bioluminescent-garden
        to: {rooms: adjacent}
        modify: {production: +10%}

adjacencyBonuses:
  - id: watered                 # with the Lake's own +20% this makes +60%
    while: {some: {rooms: adjacent, is: water, if: {is: working}}}
    modify: {production: +40%}

  - id: strange-mushrooms
    while: {some: {rooms: adjacent, is: dark, if: {is: working}}}
    modify: {byproduct: {flux: 5%}}

  - id: drifting-spores
    while: {count: {of: {rooms: adjacent}, atLeast: 3}}
    to: {rooms: adjacent}
    modify: {output: {food: +5%}}

rules:
  - id: damp-air
    while: {is: humid}
    modify: {production: +30%}

  - id: well-fed                # those who live on something other than Food don't count
    while:
      none: {inhabitants: dungeon, is: unfed, if: {not: {is: inappetent}}}
    modify: {output: {food: +20%}}

  - id: overgrowth
    on: {every: 1d}
    switch: on
    while:
      some: {inhabitants: here, is: myconid}
      stock: {food: {atLeast: 400}}
      not: {is: fairy-ring}
    cost: {food: 50}
    do: [{status: fairy-ring}]
