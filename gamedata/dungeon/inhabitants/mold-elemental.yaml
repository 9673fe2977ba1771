id: mold-elemental
description: Turns Corruption into something edible.
tier: 2
tags: [hybrid]
fusions:
  - {parents: [myconid, elemental]}

rules:
  - id: corruption-consumer
    on: {every: 6h}
    paced: true
    switch: on
    while: {is: working}
    cost: {corruption: 6}
    do: [{make: {food: 6}}]
