id: soul-well
description: Raises Skeletons, or distils Corruption into Essence. It taints all that it touches.
tier: 2
tags: [dark, magic, corrupting]
shape: 3x3
cost: {crystals: 60, corruption: 20, essence: 10}
requires: {any: [{researched: dark-arts-i}, {reached: ten-corruption}]}
limits: [{max: 2}]
cooldown: 5d
maxInhabitants: 2
baseFearLevel: 3

adjacencyBonuses:
  - id: seepage
    to: {rooms: adjacent}
    modify: {yields: {corruption: 2/hour}}

rules:
  - id: raising
    on: {work: 3h}
    switch: on
    if: {not: {is: distilling}}
    do: [{spawn: skeleton}]

  - id: distillation
    on: {work: 3h}
    if: {is: distilling}
    cost: {corruption: 10}
    do: [{gain: {essence: 1}}]

  # It does one or the other, and these two abilities choose. The cooldowns stop a player from having both by
  # changing over every hour.
  - {id: distil, on: use, if: {not: {is: distilling}}, cooldown: 1d, do: [{status: distilling}]}
  - {id: raise, on: use, if: {is: distilling}, cooldown: 1d, do: [{cure: distilling}]}

  - id: witching-hours          # in place of the night's bonus to dark magic
    if: {phase: night}
    stack: dark-magic
    modify: {production: +100%}
