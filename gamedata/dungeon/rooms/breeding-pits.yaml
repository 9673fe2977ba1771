id: breeding-pits
description: Deep pens where hybrids are made, and where things are tried on them.
tier: 3
tags: [breeding]
shape: 3x3
cost: {crystals: 180, food: 100, essence: 75}
requires:
  all:
    - any: [{altarLevel: {atLeast: 3}}, {floors: {atLeast: 3}}]
    - any: [{researched: perfect-genetics}, {reached: ten-fusions}]
limits:
  - {max: 3}
  - {max: 1, perFloors: 1}
maxInhabitants: 4
baseFearLevel: 3

upgradePaths:
  - id: gene-splicing
    tier: 1
    description: No hybrid from here comes out sickly.

  - id: rapid-evolution
    tier: 1
    description: Warmer pens and shorter waits.
    rules:
      - {id: rapid-evolution, modify: {fusionSpeed: +50%}}

  - id: chimera-forge
    tier: 2
    description: Joins three different parents.

  - id: perfect-specimens
    tier: 2
    description: Only the best of each litter is kept.
    rules:
      - id: perfect-specimens
        on: spawn
        to: {inhabitants: newborn}
        do: [{status: perfect-specimen}]

  - id: expansion
    extra: true
    description: Two more pens.
    maxInhabitants: 2

adjacencyBonuses:
  - id: shared-stock
    while: {some: {rooms: adjacent, is: spawning-pool, if: {is: working}}}
    modify: {fusionSpeed: +25%}

  - id: fresh-blood
    to: {rooms: adjacent, is: spawning-pool}
    modify: {production: +25%}

  - id: tainted-litter
    on: spawn
    while: {some: {rooms: adjacent, is: corrupting, if: {is: working}}, not: {is: corruption-seal}}
    chance: 50%
    to: {inhabitants: newborn}
    do:
      - oneOf:
          - do: [{status: many-armed}]
          - do: [{status: stunted}]
          - do: [{status: ghastly}]

  # With a Library next door, a hybrid in the pens can be given the one gift that the player picks.
  - id: breed-for-diligence
    on: {craft: 12h}
    while:
      all:
        - some: {rooms: adjacent, is: shadow-library, if: {is: working}}
        - some: {inhabitants: here, is: hybrid, if: {not: {is: gifted}}}
    cost: {research: 20}
    to: {inhabitants: here, is: hybrid, if: {not: {is: gifted}}, max: 1}
    do: [{status: diligent}]

  - id: breed-for-courage
    on: {craft: 12h}
    while:
      all:
        - some: {rooms: adjacent, is: shadow-library, if: {is: working}}
        - some: {inhabitants: here, is: hybrid, if: {not: {is: gifted}}}
    cost: {research: 20}
    to: {inhabitants: here, is: hybrid, if: {not: {is: gifted}}, max: 1}
    do: [{status: stout-hearted}]

  - id: breed-for-calm
    on: {craft: 12h}
    while:
      all:
        - some: {rooms: adjacent, is: shadow-library, if: {is: working}}
        - some: {inhabitants: here, is: hybrid, if: {not: {is: gifted}}}
    cost: {research: 20}
    to: {inhabitants: here, is: hybrid, if: {not: {is: gifted}}, max: 1}
    do: [{status: soothing}]

rules:
  - id: runt-of-the-litter
    on: spawn
    while: {not: {is: gene-splicing}}
    chance: 20%
    to: {inhabitants: newborn}
    do: [{status: sickly}]

  - id: experiment
    on: {craft: 1d}
    prisoner: true
    do: [{make: {research: 30}}]

  - id: induce-mutation
    on: {craft: 12h}
    while: {some: {inhabitants: here, if: {not: {is: mutant}}}}
    cost: {corruption: 10}
    to: {inhabitants: here, if: {not: {is: mutant}}, max: 1}
    do:
      - oneOf:
          - {weight: 2, do: [{status: many-armed}]}
          - {weight: 1, do: [{status: stunted}]}
          - {weight: 1, do: [{status: ghastly}]}
