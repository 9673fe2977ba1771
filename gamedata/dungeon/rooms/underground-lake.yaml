id: underground-lake
description: Fish to catch, and damp air that helps every room on its shore.
tier: 2
tags: [food, water]
shape: |
  XXX
  XXX
  .X.
cost: {crystals: 90, food: 40}
requires: {researched: subterranean-exploration}
limits: [{max: 2}]
maxInhabitants: 3
produces: {food: 5/hour}

adjacencyBonuses:
  - id: humidity
    to: {rooms: adjacent}
    modify: {production: +20%}
