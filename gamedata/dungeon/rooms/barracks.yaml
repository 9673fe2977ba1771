id: barracks
description: The cheapest way to house a crowd.
tier: 2
shape: 4x1
cost: {crystals: 50, gold: 20}
requires: {altarLevel: {atLeast: 2}}
maxInhabitants: 6
baseFearLevel: 1
