id: mold-elemental
description: Turns Corruption into something edible.
tier: 2
tags: [hybrid]
fusions:
  - {parents: [myconid, elemental]}

traits:
  - id: corruption-consumer
    on: {every: 6h}
    switch: on
    if: {is: working}
    cost: {corruption: 6}
    do: [{gain: {food: 6}}]
