id: summoning-circle
description: A thin place between worlds, which gives a Library next door ideas.
tier: 2
tags: [dark, magic]
shape: |
  X.
  X.
  XX
cost: {crystals: 50, flux: 100, corruption: 20}
requires: {altarLevel: {atLeast: 2}, researched: planar-studies}
limits: [{max: 2}]
cooldown: 7d
maxInhabitants: 1
baseFearLevel: 3
