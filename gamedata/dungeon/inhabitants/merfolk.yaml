id: merfolk
plural: Merfolk
description: At home in a Lake, and clumsy out of one.
tier: 2
tags: [aquatic, living, nature]
combat: {health: 25, attack: 7, defense: 2, speed: 6}
diet: {eats: {food: 1}}

rules:
  - {id: out-of-water, while: {not: {room: {is: [water, flooded]}}}, modify: {efficiency: -30%}}

whenScared:
  - {id: diving, modify: {efficiency: -50%}}

whenHungry:
  - {id: listless, modify: {efficiency: -50%}}
