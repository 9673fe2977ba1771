id: turncoat
description: An invader who has changed sides, and might again.
tier: 2
tags: [living, fighter]
combat: {health: 26, attack: 8, defense: 4, speed: 5}
diet: {eats: {food: 1}}

rules:
  - {id: knows-their-ways, modify: {damage: +20%}}

whenScared:
  - {id: flashbacks, modify: {efficiency: -50%}}

whenHungry:
  - {id: second-thoughts, on: {every: 1h}, chance: 5%, do: [leave]}
