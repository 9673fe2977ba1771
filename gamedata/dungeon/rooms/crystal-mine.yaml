id: crystal-mine
description: Cuts Crystals from the rock. It does best beside other Mines and away from magic.
tags: [mining, stone]
shape: |
  X.
  X.
  XX
cost: {crystals: 30}
limits: [{max: 5, perFloors: 1, on: crystal-cave}]
maxInhabitants: 2
baseFearLevel: 1
produces: {crystals: 5/hour}

upgradePaths:
  - id: deeper-shafts
    tier: 1
    description: Follows the seam further down.
    rules:
      - {id: deeper-shafts, modify: {output: {crystals: +50%}}}

  - id: echo-chambers
    tier: 1
    description: Catches the hum of magic next door.
    rules:
      - id: echo-chambers
        while: {some: {rooms: adjacent, is: magic, if: {is: working}}}
        modify: {byproduct: {flux: 10%}}

  - id: scintillating-resonance
    tier: 2
    description: Lights enough of the face for a larger crew.
    requires: {reached: hundred-crystals}
    maxInhabitants: 2

  - id: gold-veins
    tier: 2
    description: Now and then a pick strikes something yellow.
    requires: {reached: hundred-crystals}
    rules:
      - id: gold-veins
        on: {every: 1h}
        paced: true
        while: {some: {inhabitants: here}}
        chance: 20%
        do: [{make: {gold: 2}}]

  - id: radioactive-seam
    tier: 2
    description: A rich lode that should have stayed buried.
    requires: {reached: hundred-crystals}
    tags: [corrupting]
    rules:
      - id: radioactive-seam
        modify: {output: {crystals: +100%}, yields: {corruption: 0.25/hour}}

adjacencyBonuses:
  - id: shared-seam             # once, however many Mines touch it
    while: {some: {rooms: adjacent, is: crystal-mine, if: {is: working}}}
    modify: {production: +20%}

  - id: material-synergy
    while: {some: {rooms: adjacent, is: dark-forge, if: {is: working}}}
    modify: {production: +30%}

  - id: raw-materials
    to: {rooms: adjacent, is: dark-forge}
    stack: raw-materials
    modify: {production: +30%}

  - id: ancient-tablets
    while:
      all:
        - some: {rooms: adjacent, is: shadow-library, if: {is: working}}
        - some: {inhabitants: here}
    modify: {yields: {research: 2/hour}}

rules:
  - id: night-shift
    while: {phase: night}
    modify: {production: +25%}

  - id: pure-crystals
    while: {none: {rooms: adjacent, is: magic}}
    modify: {output: {crystals: +20%}}
