id: breeding-pits
description: Deep pens with room for four.
tier: 3
shape: 3x3
cost: {crystals: 180, food: 100, essence: 75}
requires: {altarLevel: {atLeast: 3}, researched: perfect-genetics}
limits:
  - {max: 3}
  - {max: 1, perFloors: 1}
maxInhabitants: 4
baseFearLevel: 3
