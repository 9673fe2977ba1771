id: hobgoblin
description: A better miner than a Kobold and a better chemist than a Goblin.
tier: 2
tags: [hybrid]
diet: {eats: {food: 1}}
fusions:
  - {parents: [goblin, kobold]}

rules:
  - {id: jack-of-two-trades, while: {room: {is: [mining, alchemy-lab]}}, modify: {efficiency: +20%}}
