id: underground-lake
description: Fish to catch, and damp air that helps every room on its shore.
tier: 2
tags: [food, water, peaceful, pure]
shape: |
  XXX
  XXX
  .X.
cost: {crystals: 90, food: 40}
requires: {any: [{researched: subterranean-exploration}, {reached: lake-found}]}
needs: [natural-water, flooded]
limit: 2
maxInhabitants: 3
produces: {food: 5/hour}

upgradePaths:
  - id: fish-hatchery
    tier: 1
    description: Nets and nurseries.
    rules:
      - {id: fish-hatchery, modify: {output: {food: +100%}}}

  - id: subterranean-spring
    tier: 1
    description: Fresh water for the rooms on the shore.
    rules:
      - id: subterranean-spring
        to: {rooms: adjacent}
        modify: {production: +20%}

  - id: abyssal-depths
    tier: 2
    description: Something down there answers when called.
    rules:
      - {id: dark-water, modify: {fear: +1}}
      - id: summon-merfolk
        on: {craft: 4h}
        cost: {food: 15, flux: 15}
        do: [{spawn: merfolk}]

  - id: purification-pool
    tier: 2
    description: Washes away all the Corruption that its neighbours make.
    rules:
      - id: purification-pool   # far past -100%, so that no bonus brings any back
        to: {rooms: adjacent}
        modify: {output: {corruption: -1000%}}

  - id: expansion
    extra: true
    description: A longer jetty.
    maxInhabitants: 2

adjacencyBonuses:
  - id: humidity
    to: {rooms: adjacent}
    modify: {production: +20%}

  - id: floodwater
    while: {event: rain}
    to: {rooms: adjacent}
    modify: {yields: {crystals: 1/hour, food: 1/hour}}

rules:
  - id: native-fishers
    while: {some: {inhabitants: here, is: aquatic}}
    modify: {output: {food: +100%}}

  - id: underground-river       # between working Lakes on two floors
    while: {count: {of: {rooms: dungeon, is: underground-lake, if: {is: working}, oneAFloor: true}, atLeast: 2}}
    modify: {production: +25%}
  - id: river-banks
    while: {count: {of: {rooms: dungeon, is: underground-lake, if: {is: working}, oneAFloor: true}, atLeast: 2}}
    to: {rooms: floor, is: mushroom-grove}
    stack: river-banks
    modify: {production: +10%}

  - id: drain-lake              # no way in, and no fish
    switch: off
    modify: {sealed: true, output: {food: -1000%}}
