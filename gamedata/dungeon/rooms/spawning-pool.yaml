id: spawning-pool
description: Breeds new inhabitants while it is tended and there is room for them.
tags: [breeding]
shape: 2x2
cost: {crystals: 35, food: 20}
limits:
  - max: 1
    unless: {day: {atLeast: 10}}
  - max: 3
maxInhabitants: 2
baseFearLevel: 1

upgradePaths:
  - id: accelerated-mutation
    tier: 1
    description: Faster broods from fouler water.
    tags: [corrupting]
    rules:
      - id: accelerated-mutation
        modify: {production: +50%, yields: {corruption: 0.25/hour}}

  - id: selective-breeding
    tier: 1
    description: The player decides what climbs out.
    rules:
      - {id: selective-breeding, modify: {selective: true}}

  - id: primordial-ooze
    tier: 2
    description: Greater things take shape at the bottom, slowly.
    rules:
      - id: primordial-ooze
        on: {work: 1d}
        paced: true
        switch: on
        do: [{spawn: uncommon}]

  - id: abyssal-depths
    tier: 2
    description: Essence wells up from somewhere that has no floor.
    rules:
      - id: abyssal-depths
        modify: {yields: {essence: 0.03/hour}, fear: +2}
      - id: deep-welling
        while: {not: {pace: brisk}}
        modify: {yields: {essence: 0.47/hour}}

  - id: expansion
    extra: true
    description: A wider rim, for more keepers.
    maxInhabitants: 2

adjacencyBonuses:
  - id: nourished
    while: {some: {rooms: adjacent, is: food, if: {is: working}}}
    modify: {production: +30%}

  - id: blessed-birth
    on: spawn
    while: {some: {rooms: adjacent, is: altar, if: {is: working}}}
    to: {inhabitants: newborn}
    do:
      - oneOf:
          - do: [{status: diligent}]
          - do: [{status: stout-hearted}]
          - do: [{status: soothing}]

  - id: tainted-birth
    on: spawn
    while:
      not: {is: corruption-seal}
      any:
        - some: {rooms: adjacent, is: corrupting, if: {is: working}}
        - some: {inhabitants: adjacent, is: corrupting}
    chance: 25%
    to: {inhabitants: newborn}
    do:
      - oneOf:
          - do: [{status: many-armed}]
          - do: [{status: stunted}]
          - do: [{status: ghastly}]

  - id: corrupted-variants
    on: spawn
    while: {some: {rooms: adjacent, is: torture-chamber, if: {is: working}}, not: {is: corruption-seal}}
    to: {inhabitants: newborn}
    do: [{status: corrupted-variant}]

rules:
  - id: aquatic-breeding
    on: {craft: 12h}
    while: {some: {rooms: dungeon, is: underground-lake, if: {is: working}}}
    cost: {food: 30}
    do: [{spawn: merfolk}]
  - id: render-prisoner
    on: {craft: 2d}
    prisoner: true
    do: [{spawn: basic}]

  - id: spawning
    on: {work: 5h}
    paced: true
    switch: on
    do: [{spawn: basic}]
