id: goblin-shaman
description: Has a way with the dead.
tier: 2
tags: [hybrid, magic]
diet: {eats: {food: 1}}
fusions:
  - {parents: [goblin, skeleton]}

rules:
  - {id: necromancer, while: {room: {is: soul-well}}, modify: {efficiency: +50%}}
