id: skeleton-tinkerer
description: An engineer that never stops for lunch.
tier: 2
tags: [hybrid]
diet: {needs: {stock: {corruption: {above: 0}}}}
fusions:
  - {parents: [skeleton, goblin]}

rules:
  - {id: undead-engineer, while: {room: {is: [trap-workshop, dark-forge]}}, modify: {efficiency: +30%}}
