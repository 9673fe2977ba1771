id: chaos-tinkerer
description: Its gadgets work two times in three.
tier: 2
tags: [hybrid]
diet: {eats: {food: 1}}
fusions:
  - {parents: [imp, goblin]}

rules:
  - id: unstable-gadgets
    on: use
    while: {is: working}
    cost: {crystals: 10}
    cooldown: 1d
    to: {rooms: here}
    do:
      - oneOf:
          - {weight: 2, if: {pace: brisk}, do: [{status: gadget}]}
          - {weight: 2, if: {not: {pace: brisk}}, do: [{status: sturdy-gadget}]}
          - {weight: 1, do: [{damage: 10%}]}
