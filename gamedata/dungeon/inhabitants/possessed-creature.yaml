id: possessed-creature
description: A living body with a Wraith at the reins.
tier: 2
tags: [hybrid]
diet: {eats: {food: 1}}
fusions:
  - {parents: [wraith, living]}

rules:
  - {id: driven, modify: {efficiency: +10%}}
