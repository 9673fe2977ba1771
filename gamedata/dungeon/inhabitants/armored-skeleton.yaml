id: armored-skeleton
description: A Skeleton in plate, from a Bone Forge.
tags: [undead, dark, inappetent]
baseEfficiency: 90%
combat: {health: 25, attack: 7, defense: 6, speed: 3}
diet: {needs: {stock: {corruption: {above: 0}}}}
fusions:                        # which also gives it all of a Skeleton's traits
  - parents: [skeleton, skeleton]
    requires: {some: {rooms: dungeon, is: bone-forge, if: {is: working}}}

whenHungry:
  - {id: slowed, modify: {efficiency: -20%}}
