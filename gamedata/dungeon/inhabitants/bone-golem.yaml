id: bone-golem
description: A wall of bone, strong and slow.
tier: 2
tags: [hybrid]
diet: {needs: {stock: {corruption: {above: 0}}}}
fusions:
  - {parents: [skeleton, skeleton, skeleton]}
  - {parents: [elemental, skeleton]}

rules:
  - {id: massive, modify: {health: +100%, attack: +4, defense: +3, speed: -2}}
