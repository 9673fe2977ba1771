id: slime-king
description: Ten Slimes, and all the others do as they say.
tier: 2
tags: [hybrid, fighter]
diet: {eats: {food: 4}}
fusions:
  - {parents: [slime, slime, slime, slime, slime, slime, slime, slime, slime, slime]}

rules:
  - id: command-slimes
    to: {inhabitants: dungeon, is: slime}
    stack: command-slimes
    modify: {efficiency: +30%}

  - {id: royal-bulk, modify: {health: +300%, attack: +6}}
