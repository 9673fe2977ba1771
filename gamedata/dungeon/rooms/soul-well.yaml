id: soul-well
description: Raises Skeletons, or distils Corruption into Essence. It taints all that it touches.
tier: 2
tags: [dark, magic, corrupting]
shape: 3x3
cost: {crystals: 60, corruption: 20, essence: 10}
requires: {any: [{researched: dark-arts-i}, {reached: ten-corruption}]}
limit: 2
cooldown: 5d
maxInhabitants: 2
baseFearLevel: 3
stores: [essence]

upgradePaths:
  - id: bone-forge
    tier: 1
    description: What climbs out is already in armour.
    rules:
      - id: bone-forge
        on: spawn
        to: {inhabitants: newborn, is: skeleton, if: {not: {is: hybrid}}}
        do: [{transform: armored-skeleton}]

  - id: soul-condenser
    tier: 1
    description: Keeps the souls and leaves the bones where they lie.
    rules:
      - {id: soul-condenser, modify: {produces: {essence: 2/hour}}}

  - id: phylactery-chamber
    tier: 2
    description: Lodgings for a Lich, who drives the Well and hardens the dead.
    maxInhabitants: 1
    reservedFor: lich
    rules:
      - id: master-of-the-well
        while: {some: {inhabitants: here, is: lich}}
        modify: {production: +50%}

      - id: hardened-bones
        while: {some: {inhabitants: here, is: lich}}
        to: {inhabitants: dungeon, is: undead}
        stack: hardened-bones
        modify: {defense: +1}

  - id: mass-resurrection
    tier: 2
    description: Three at a time, on command.
    rules:
      - id: mass-resurrection
        on: use
        paced: true
        while: {some: {inhabitants: here}}
        cooldown: 10h
        do: [{spawn: skeleton}, {spawn: skeleton}, {spawn: skeleton}]

adjacencyBonuses:
  - id: seepage
    to: {rooms: adjacent}
    modify: {yields: {corruption: 2/hour}}

  - id: conscription
    on: spawn
    while: {some: {rooms: adjacent, is: barracks, if: {is: working}}}
    to: {inhabitants: newborn}
    do: [{send: barracks}]

rules:
  - id: raising
    on: {work: 3h}
    paced: true
    switch: on
    while: {not: {is: [distilling, soul-condenser]}}
    do: [{spawn: skeleton}]

  - id: distillation
    on: {work: 3h}
    while: {is: distilling}
    cost: {corruption: 10}
    do: [{make: {essence: 1}}]

  # It does one or the other, and these two abilities choose. The cooldowns stop a player from having both by
  # changing over every hour.
  - {id: distil, on: use, while: {not: {is: distilling}}, cooldown: 1d, do: [{status: distilling}]}
  - {id: raise, on: use, while: {is: distilling}, cooldown: 1d, do: [{cure: distilling}]}

  - id: witching-hours          # in place of the night's bonus to dark magic
    while: {phase: night}
    stack: dark-magic
    modify: {production: +100%}

  - id: spilled-souls
    on: {after: fuse}
    while: {is: working}
    do: [{make: {essence: 3}}]

  - id: sacrifice
    on: use
    prisoner: true
    do: [{make: {essence: 2}}]

  - id: raise-death-knight
    on: {craft: 1d}
    while: {stock: {corruption: {above: 50}}, some: {inhabitants: dungeon, is: lich}}
    cost: {corruption: 30, essence: 20}
    do: [{spawn: death-knight}]

  - {id: worth-a-detour, modify: {lure: +2}}
