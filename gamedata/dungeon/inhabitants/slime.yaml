id: slime
description: Cheap and slow. It divides, and it becomes what it eats.
tags: [basic, living, malleable]
cost: {crystals: 3, food: 8}
baseEfficiency: 70%
combat: {health: 15, attack: 2, defense: 2, speed: 2}
diet: {eats: {food: 1}}

rules:
  - id: swimmer
    while: {room: {is: water}}
    modify: {efficiency: +25%}

  - id: absorber
    on: {every: 1d}
    switch: on
    while: {pace: brisk, is: working}
    cost: {corruption: 2}
    do: [{status: gorged}]
  - id: slow-absorber
    on: {every: 1d}
    switch: on
    while: {not: {pace: brisk}, is: working}
    cost: {corruption: 0.1}
    do: [{status: gorged}]

  # A Slime takes one form, for good.
  - {id: eat-gold, on: use, while: {not: {is: transformed}}, cost: {gold: 50}, do: [{status: gold-slime}]}
  - {id: eat-crystals, on: use, while: {not: {is: transformed}}, cost: {crystals: 20}, do: [{status: crystal-slime}]}

  - id: steeping
    on: {every: 1d}
    while: {is: working, room: {is: alchemy-lab}, not: {is: transformed}}
    do: [{status: potion-slime}]

  - id: tainting
    on: {every: 1d}
    while: {is: working, some: {rooms: nearby, is: corrupting, if: {is: working}}, not: {is: transformed}}
    do: [{status: toxic-slime}]

  - id: divider
    on: use
    while: {not: {is: lesser}}
    cooldown: 1d
    do: [{spawn: slime}, {status: lesser}]

  - id: other-half
    on: spawn
    to: {inhabitants: newborn}
    do: [{status: lesser}]

  - id: regrow
    on: use
    while: {is: lesser}
    cost: {food: 8}
    do: [{cure: lesser}]

whenScared:
  - {id: jelly, modify: {immobile: true}}
  - {id: quivering, modify: {defenseBonus: +100%}}

whenHungry:
  - id: dissolving
    on: {every: 1h}
    while: {some: {rooms: here}}
    do: [{damage: 5%}]
