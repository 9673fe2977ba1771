id: goblin-shaman
description: Has a way with the dead.
tier: 2
tags: [hybrid, magic]
diet: {eats: {food: 1}}
fusions:
  - {parents: [goblin, skeleton]}

traits:
  - {id: necromancer, if: {room: {is: soul-well}}, modify: {efficiency: +50%}}
