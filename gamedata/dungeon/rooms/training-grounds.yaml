id: training-grounds
description: A yard with room for four.
tier: 2
shape: |
  XXX
  .X.
cost: {crystals: 60, gold: 30}
requires:
  altarLevel: {atLeast: 2}
  any: [{researched: military-training}, {reached: two-barracks}]
maxInhabitants: 4
baseFearLevel: 1
