id: death-knight
description: The champion of the dead. It takes a Lich to bind one.
tier: 3
tags: [hybrid]
diet: {needs: {stock: {corruption: {above: 0}}}}
fusions:
  - parents: [skeleton, wraith]
    requires: {some: {inhabitants: dungeon, is: lich}}

rules:
  - {id: dread-champion, modify: {health: +100%, defense: +3, damage: +25%}}
