id: shape-stealing-ooze
name: Shape-stealing Ooze
description: Takes on a little of each kind that it works beside.
tier: 2
tags: [hybrid]
diet: {eats: {food: 1}}
fusions:
  - {parents: [mimic, slime]}

rules:
  - id: absorb-forms
    per: {inhabitants: nearby, others: true, distinct: true, max: 5}
    modify: {efficiency: +10%}
