id: ley-line-nexus
description: Draws Flux from the earth, and strengthens the magic around it.
tier: 3
tags: [magic]
shape: |
  XXX
  XXX
  .X.
  .X.
cost: {crystals: 200, flux: 150, essence: 50}
requires:
  all:
    - any: [{altarLevel: {atLeast: 3}}, {floors: {atLeast: 3}}]
    - any: [{researched: ley-line-manipulation}, {reached: [hundred-flux, ancient-power]}]
needs: ley-line
limits: [{max: 1, perFloors: 2}]
cooldown: 15d
maxInhabitants: 2
baseFearLevel: 2
produces: {flux: 10/hour}

upgradePaths:
  - id: arcane-amplifier
    tier: 1
    description: Draws twice as hard.
    rules:
      - {id: arcane-amplifier, modify: {output: {flux: +100%}}}

  - id: ley-line-tap
    tier: 1
    description: Runs a line to every magic room in reach.
    rules:
      - id: ley-line-tap
        to: {rooms: {within: 3}, is: magic}
        modify: {production: +30%}

  - id: planar-convergence
    tier: 2
    description: A door to somewhere else, and no telling where.
    rules:
      - id: open-portal
        on: use
        cost: {flux: 50}
        cooldown: 3d
        do:
          - oneOf:
              - {weight: 2, do: [{gain: {essence: 15}}]}
              - {weight: 2, do: [{gain: {gold: 100}}]}
              - {weight: 1, do: [{summon: {kind: rare, with: summoned}}]}

  - id: mana-battery
    tier: 2
    description: Saves Flux from a full store, and gives it back all at once.
    rules:
      - id: charge
        on: {every: 1h}
        switch: on
        while: {fullness: {flux: {atLeast: 100}}}
        cost: {flux: 10}
        do: [{gain: {mana-charges: 1}}]

      - id: discharge
        on: use
        cost: {mana-charges: 10}
        to: {rooms: {within: 3}, is: magic}
        do: [{gain: {flux: 100}}, {status: mana-surge}]

  - id: expansion
    extra: true
    description: A third point on the circle.
    maxInhabitants: 1

adjacencyBonuses:
  - id: amplification
    to: {rooms: {within: 2}, is: magic}
    modify: {production: +40%}

rules:
  - id: wellspring
    to: {inhabitants: here, is: magic}
    modify: {attackBonus: +50%}
