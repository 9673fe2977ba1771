id: torture-chamber
description: A spring of Corruption that nobody wants to work beside.
tier: 2
tags: [dark, corrupting]
shape: |
  X.
  X.
  XX
cost: {crystals: 70, gold: 20, corruption: 30}
requires: {altarLevel: {atLeast: 2}, researched: blood-magic}
limits: [{max: 1, perFloors: 1}]
maxInhabitants: 1
baseFearLevel: 4
produces: {corruption: 2/hour}

adjacencyBonuses:
  - id: screams
    to: {rooms: adjacent}
    modify: {yields: {corruption: 3/hour}, fear: +1}
