id: dark-forge
description: A furnace that makes the Mines around it richer.
tier: 2
tags: [dark, fire]
shape: 2x2
cost: {crystals: 80, gold: 40}
requires:
  altarLevel: {atLeast: 2}
  any: [{researched: advanced-manufacturing}, {reached: three-mines}]
limits: [{max: 3}]
maxInhabitants: 2
baseFearLevel: 2
