id: barracks
description: Houses defenders, who fight harder for it.
tier: 2
tags: [military]
shape: 4x1
cost: {crystals: 50, gold: 20}
requires: {any: [{altarLevel: {atLeast: 2}}, {researched: military-training}]}
maxInhabitants: 6
baseFearLevel: 1
role: defender

upgradePaths:
  - id: armory
    tier: 1
    description: A shield for everyone.
    rules:
      - {id: armory, modify: {defense: +2}}

  - id: bunks
    tier: 1
    description: Beds on top of beds.
    maxInhabitants: 2

  - id: war-room
    tier: 2
    description: Its garrison answers from further off, and every post fights to one plan.
    rules:
      - {id: runners, modify: {reinforces: +1}}
      - id: one-plan
        to: {inhabitants: dungeon, is: [defender, guard, patrol]}
        stack: one-plan
        modify: {attack: +1}

  - id: infirmary
    tier: 2
    description: Somewhere quiet to get over a fright.
    rules:
      - {id: quiet-ward, modify: {fear: -1}}
      - id: bed-rest
        on: {every: 1h}
        to: {inhabitants: here, is: terrified}
        do: [{cure: terrified}]

  - id: expansion
    extra: true
    description: Another row of cots.
    maxInhabitants: 2

  - id: advanced-barracks
    extra: true
    description: Built on what a perfect defence taught.
    requires: {reached: flawless-defense}
    rules:
      - {id: advanced-barracks, modify: {attack: +1, health: +20%}}

adjacencyBonuses:
  - id: covering-fire
    to: {inhabitants: adjacent}
    modify: {defense: +1}

  - id: auto-train
    on: {every: 1d}
    while: {some: {rooms: adjacent, is: training-grounds, if: {is: working}}}
    to: {inhabitants: here, if: {stacks: {trained: {below: 3}}}, max: 1}
    do: [{status: trained}, {status: disciplined}]

  - id: coordinated-defenses
    while: {some: {rooms: adjacent, is: trap-workshop, if: {is: working}}}
    modify: {ambush: true, trapChance: +20%}
  - id: covered-traps
    while: {some: {rooms: adjacent, is: trap-workshop, if: {is: working}}}
    to: {rooms: connected}
    stack: covered-traps
    modify: {trapChance: +20%}

rules:
  - id: home-ground
    while: {invasion: under-way}
    modify: {attackBonus: +50%}

  # A count can be compared only with a number, so each size of majority has a line.
  - id: wall-of-bones
    while:
      any:
        - all:
            - count: {of: {inhabitants: here, is: skeleton}, atLeast: 1}
            - count: {of: {inhabitants: here, if: {not: {is: skeleton}}}, below: 1}
        - all:
            - count: {of: {inhabitants: here, is: skeleton}, atLeast: 2}
            - count: {of: {inhabitants: here, if: {not: {is: skeleton}}}, below: 2}
        - all:
            - count: {of: {inhabitants: here, is: skeleton}, atLeast: 3}
            - count: {of: {inhabitants: here, if: {not: {is: skeleton}}}, below: 3}
        - all:
            - count: {of: {inhabitants: here, is: skeleton}, atLeast: 4}
            - count: {of: {inhabitants: here, if: {not: {is: skeleton}}}, below: 4}
        - all:
            - count: {of: {inhabitants: here, is: skeleton}, atLeast: 5}
            - count: {of: {inhabitants: here, if: {not: {is: skeleton}}}, below: 5}
        - all:
            - count: {of: {inhabitants: here, is: skeleton}, atLeast: 6}
            - count: {of: {inhabitants: here, if: {not: {is: skeleton}}}, below: 6}
    modify: {fearless: true, defense: +1}

  - id: full-muster
    while: {vacancies: {atMost: 0}}
    to: {rooms: dungeon}
    stack: full-muster
    modify: {production: +5%}
