id: uruk
description: An Orc that thinks.
tier: 2
tags: [hybrid]
diet: {eats: {food: 2}}
fusions:
  - {parents: [orc, goblin]}

rules:
  - {id: smarter, modify: {efficiency: +20%}}
  - {id: stronger, modify: {attack: +2}}
