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
  altarLevel: {atLeast: 3}
  any: [{researched: ley-line-manipulation}, {reached: hundred-flux}]
limits: [{max: 1, perFloors: 2}]
cooldown: 15d
maxInhabitants: 2
baseFearLevel: 2
produces: {flux: 10/hour}

adjacencyBonuses:
  - id: amplification
    to: {rooms: {within: 2}, is: magic}
    modify: {production: +40%}
