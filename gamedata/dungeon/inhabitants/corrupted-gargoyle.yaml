id: corrupted-gargoyle
description: A Gargoyle that does not wait to be attacked.
tier: 2
tags: [hybrid]
diet: {eats: {food: 1}}
fusions:
  - {parents: [gargoyle, imp]}

rules:
  - {id: aggressive, modify: {attack: +4, defense: -2, reinforces: +1}}
