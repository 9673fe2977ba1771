id: sprawl
description: More rooms of the cheapest kinds, wherever they fit.
priorities:
  - build: {kind: mushroom-grove, upTo: 50, perFloor: 35}
  - build: {kind: crystal-mine, upTo: 100, floors: {atLeast: 2}, beside: crystal-mine}
