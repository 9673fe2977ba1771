id: spore-kobold
description: Digs beds for mushrooms.
tier: 2
tags: [hybrid]
diet: {eats: {food: 1}}
fusions:
  - {parents: [kobold, myconid]}

rules:
  - {id: farmer, while: {room: {is: food}}, modify: {efficiency: +30%}}
