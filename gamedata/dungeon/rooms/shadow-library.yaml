id: shadow-library
description: Gathers Research. No project can begin without one at work.
tags: [dark, magic, peaceful]
shape: |
  X.
  X.
  XX
cost: {crystals: 40, flux: 15}
limits:
  - max: 2
    unless: {any: [{reached: five-rooms}, {researched: endless-stacks}]}
  - max: 3
    unless: {researched: endless-stacks}
maxInhabitants: 1
baseFearLevel: 2
produces: {research: 3/hour}

upgradePaths:
  - id: forbidden-tomes
    tier: 1
    description: Opens the dark branch of research, and leaks.
    tags: [corrupting]
    rules:
      - {id: forbidden-tomes, modify: {yields: {corruption: 0.25/hour}}}

  - id: catalogued-archives
    tier: 1
    description: Everything can be found, so both gathering and projects go twice as fast.
    rules:
      - {id: catalogued-archives, modify: {production: +100%}}
      - id: ready-reference
        stack: ready-reference
        modify: {researchSpeed: +100%}

  - id: memory-crystals
    tier: 2
    description: Reads what the rock remembers, and uses it up.
    rules:
      - id: memory-crystals
        on: {every: 1h}
        paced: true
        switch: on
        cost: {crystals: 10}
        do: [{make: {research: 5}}]

  - id: scriptorum
    name: Scriptorium
    tier: 2
    description: Desks for a team of copyists.
    maxInhabitants: 2
    rules:
      - id: scriptorum
        name: Scriptorium
        per: {inhabitants: here}
        modify: {yields: {research: 2/hour}}

  - id: planar-observatory
    tier: 2
    description: Shows what tomorrow will bring.
    rules:
      - id: planar-observatory
        stack: planar-observatory
        modify: {foresight: 1d}

adjacencyBonuses:
  - id: field-studies
    per: {rooms: adjacent, is: working, distinct: true}
    modify: {produces: {research: 1/hour}}

  - id: breakthrough
    on: {every: 1h}
    paced: true
    while:
      all:
        - some: {rooms: adjacent, is: summoning-circle, if: {is: working}}
        - some: {inhabitants: here}
    chance: 5%
    do: [{make: {research: 15}}]

  - id: seclusion               # a hallway is no neighbour
    while: {none: {rooms: adjacent}}
    modify: {production: +50%, yields: {corruption: 0.25/hour}}

rules:
  - id: quiet-hours             # this is the night's bonus to dark magic, not a second one
    while: {phase: night}
    stack: dark-magic
    modify: {production: +40%}
