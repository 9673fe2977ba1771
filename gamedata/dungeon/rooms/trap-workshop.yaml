id: trap-workshop
description: Benches, springs and sharp things.
tier: 2
shape: 2x2
cost: {crystals: 60, gold: 25}
requires: {altarLevel: {atLeast: 2}, researched: trap-engineering}
limits: [{max: 4}]
maxInhabitants: 2
baseFearLevel: 2
