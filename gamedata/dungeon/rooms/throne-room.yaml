id: throne-room
description: A seat for a ruler, which steadies the rooms around it. Its fear is whatever the ruler brings.
tier: 3
tags: [stone]
shape: 4x4
cost: {crystals: 200, gold: 300, essence: 100}
requires:
  all:
    - any: [{altarLevel: {atLeast: 3}}, {floors: {atLeast: 3}}]
    - any: [{researched: royal-architecture}, {reached: [three-uniques, living-legend]}]
limit: 1
maxInhabitants: 1
admits: {is: [unique, ruler]}

upgradePaths:
  - id: grand-architecture
    tier: 1
    description: Everyone works harder for a realm that looks like one.
    rules:
      - id: grand-architecture
        to: {rooms: dungeon}
        modify: {production: +10%}

  - id: court-of-terror
    tier: 1
    description: Nobody dares to give ground.
    rules:
      - {id: dread-court, modify: {fear: +2}}
      - id: no-retreat
        to: {inhabitants: dungeon}
        modify: {defense: +1}

  - id: throne-of-power
    tier: 2
    description: The seat lends its strength to whoever holds it.
    rules:
      - {id: throne-of-power, modify: {attack: +2, defense: +2, speed: +2, hitPoints: +2}}

  - id: rally-point
    tier: 2
    description: One blast of the horn brings everyone to wherever the fight is.
    rules:
      - id: sound-the-horn
        on: use
        while: {invasion: under-way}
        do: [{status: rallying}]

adjacencyBonuses:
  - id: royal-peace
    to: {rooms: {within: 3}}
    stack: royal-peace
    modify: {fear: -1}

  - id: fealty
    to: {inhabitants: {within: 3}}
    stack: fealty
    modify: {loyalty: +15%}

  - id: prestige
    on: {every: 1d}
    while: {some: {rooms: adjacent, is: treasure-vault, if: {is: working}}}
    do: [{gain: {wealth: 1}}]

  - id: legendary-recruits
    while: {some: {rooms: adjacent, is: treasure-vault, if: {is: working}}}
    for: unique
    modify: {recruitCost: -20%}
  - id: legend-spreads
    on: {every: 1d}
    while: {not: {reached: dragon-sighted}, some: {rooms: adjacent, is: treasure-vault, if: {is: working}}}
    chance: 10%
    do: [{event: dragon-sighting}]

  - id: heart-of-the-realm      # a ruler in the middle reaches the whole floor
    while: {offCentre: {atMost: 3}, some: {inhabitants: here}}
    to: {rooms: floor, others: true}
    stack: royal-peace
    modify: {fear: -1, production: +5%}

rules:
  - {id: worth-a-detour, modify: {lure: +2}}
