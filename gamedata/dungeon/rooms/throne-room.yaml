id: throne-room
description: A seat of order that steadies the rooms around it.
tier: 3
shape: 4x4
cost: {crystals: 200, gold: 300, essence: 100}
requires: {altarLevel: {atLeast: 3}, researched: royal-architecture}
limits: [{max: 1}]
maxInhabitants: 0               # only a Unique may take the throne, and this data has none

adjacencyBonuses:
  - id: royal-peace
    to: {rooms: {within: 3}}
    modify: {fear: -1}
