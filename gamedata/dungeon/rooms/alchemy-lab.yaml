id: alchemy-lab
description: Boils Crystals and Food down to Flux, and brews potions.
tier: 2
tags: [magic]
shape: |
  X.
  X.
  XX
cost: {crystals: 70, flux: 30}
requires: {researched: alchemy}
limits:
  - max: 2
    unless: {researched: alchemy-ii}
maxInhabitants: 1
baseFearLevel: 2
stores: [flux]

# Two of these bring a conversion of their own, which takes the place of the plain one.
upgradePaths:
  - id: experimental-cauldrons
    tier: 1
    description: One batch in five comes out double.
    rules:
      - id: bubbling-conversion
        on: {work: 1h}
        switch: on
        while: {pace: brisk, not: {is: philosophers-stone}}
        cost: {crystals: 5, food: 5}
        do:
          - oneOf:
              - {weight: 4, do: [{make: {flux: 1}}]}
              - {weight: 1, do: [{make: {flux: 2}}]}

  - id: fine-distillation
    tier: 1
    description: Four of each where it took five.
    rules:
      - {id: fine-distillation, modify: {craftCost: -20%}}

  - id: countertops
    tier: 2
    description: Elbow room for two more.
    maxInhabitants: 2

  - id: philosophers-stone
    name: Philosopher's Stone
    tier: 2
    description: One batch in ten comes out as Gold.
    rules:
      - id: golden-conversion
        on: {work: 1h}
        switch: on
        while: {pace: brisk}
        cost: {crystals: 5, food: 5}
        do:
          - oneOf:
              - {weight: 9, do: [{make: {flux: 1}}]}
              - {weight: 1, do: [{make: {gold: 5}}]}
          - oneOf:
              - {weight: 4}
              - {weight: 1, if: {is: experimental-cauldrons}, do: [{make: {flux: 1}}]}

  - id: void-distillery
    tier: 2
    description: Bottles Corruption, for those about to fight.
    rules:
      - id: void-potion
        on: {craft: 4h}
        cost: {corruption: 10, flux: 2}
        do: [{make: {void-potions: 1}}]

adjacencyBonuses:
  - id: running-water
    while: {some: {rooms: adjacent, is: water, if: {is: working}}}
    modify: {production: +30%}

  - id: arcane-neighbours
    per: {rooms: adjacent, is: magic, if: {is: working}}
    modify: {craftCost: -5%}

  - id: healing-potion
    on: {craft: 4h}
    while: {some: {rooms: adjacent, is: mushroom-grove, if: {is: working}}}
    cost: {food: 10, flux: 2}
    do: [{make: {healing-potions: 1}}]

  - id: water-potion
    on: {craft: 4h}
    while: {some: {rooms: adjacent, is: underground-lake, if: {is: working}}}
    cost: {crystals: 10, flux: 2}
    do: [{make: {water-potions: 1}}]

rules:
  - id: conversion
    on: {work: 1h}
    switch: on
    while: {pace: brisk, not: {is: [experimental-cauldrons, philosophers-stone]}}
    cost: {crystals: 5, food: 5}
    do: [{make: {flux: 1}}]
  - id: slow-conversion         # in place of all three, since a batch that is fully `paced` would never repay the Lab
    on: {work: 10h}
    switch: on
    while: {not: {pace: brisk}}
    cost: {crystals: 5, food: 5}
    do:
      - oneOf:
          - {weight: 9, do: [{make: {flux: 1}}]}
          - {weight: 1, if: {is: philosophers-stone}, do: [{make: {gold: 5}}]}
      - oneOf:
          - {weight: 4}
          - {weight: 1, if: {is: experimental-cauldrons}, do: [{make: {flux: 1}}]}

  - id: moonlit-brewing
    while: {event: full-moon}
    modify: {output: {healing-potions: +100%, water-potions: +100%, void-potions: +100%}}

  - id: transmute-gold
    on: {craft: 4h}
    paced: true
    while: {stock: {flux: {atLeast: 200}}}
    cost: {crystals: 50, flux: 10}
    do: [{make: {gold: 25}}]

  - id: transmute-essence
    on: {craft: 4h}
    while: {stock: {flux: {atLeast: 200}}}
    cost: {flux: 50}
    do: [{make: {essence: 5}}]

  # A potion goes to the oldest inhabitant that it would help.
  - id: give-healing-potion
    on: use
    cost: {healing-potions: 1}
    to: {inhabitants: dungeon, is: scared, max: 1}
    do: [{cure: terrified}, {status: calmed}]

  - id: give-water-potion
    on: use
    cost: {water-potions: 1}
    to: {inhabitants: dungeon, is: working, if: {not: {is: [refreshed, invigorated]}}, max: 1}
    do:
      - oneOf:
          - {if: {pace: brisk}, do: [{status: refreshed}]}
          - {if: {not: {pace: brisk}}, do: [{status: invigorated}]}

  - id: give-void-potion
    on: use
    cost: {void-potions: 1}
    to: {inhabitants: dungeon, is: [defender, guard, patrol], if: {not: {is: void-touched}}, max: 1}
    do: [{status: void-touched}]
