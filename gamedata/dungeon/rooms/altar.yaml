id: altar
description: The heart of the dungeon. A room works only while a way leads from it to here.
shape: 3x3
rebuildCost: {crystals: 100, gold: 50}

# Each upgrade raises the Altar's level. Any of the three can come first, and two can be had.
upgradeCosts:
  - {crystals: 50, gold: 25}
  - {crystals: 100, gold: 50, essence: 25}

upgradePaths:
  - id: greater-monument
    description: Grand enough that Tier 2 creatures answer the call.
    maxInhabitants: 1

  - id: shrine-of-whispers
    description: The stones murmur secrets, and nobody likes to hear them.
    rules:
      - {id: whispers, modify: {yields: {research: 1/hour}, fear: +2}}

  - id: ancestral-vault
    description: Whoever keeps vigil here inspires the rooms next door.
    maxInhabitants: 1
    rules:
      - id: vigil
        per: {inhabitants: here}
        to: {rooms: adjacent}
        modify: {production: +10%}

adjacencyBonuses:
  - id: sanctuary
    to: {rooms: adjacent}
    modify: {fear: -1}

  - id: daylight-aura
    while: {phase: day}
    to: {rooms: {within: 2}}
    modify: {production: +10%}

rules:
  - id: daily-gift              # so that no game can lock up
    on: {every: 1d}
    while: {pace: brisk}
    do: [{gain: {crystals: 5, food: 5, flux: 5, gold: 1}}]
  - id: lean-gift
    on: {every: 1d}
    while: {not: {pace: brisk}}
    do: [{gain: {crystals: 3, food: 2, flux: 0.5, gold: 1}}]
  - id: ritual
    on: use
    cost: {food: 40}
    cooldown: 3d
    do: [{make: {flux: 3}}]
