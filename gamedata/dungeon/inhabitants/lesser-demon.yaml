id: lesser-demon
description: Five Imps with one bad idea.
tier: 2
tags: [hybrid, demonic, fighter]
diet: {eats: {food: 2}}
fusions:
  - {parents: [imp, imp, imp, imp, imp]}

rules:
  - {id: hellspawn, modify: {health: +100%, attack: +5, defense: +2}}
