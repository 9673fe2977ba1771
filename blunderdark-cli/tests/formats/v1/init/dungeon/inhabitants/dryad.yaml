id: dryad
description: Makes things grow, calms the rooms around her and draws off Corruption.
tier: 2
tags: [uncommon, tier-two, living, good, nature, light, magic, fighter]
cost: {food: 25, flux: 15, essence: 10}
requires: {some: {rooms: dungeon, is: greater-monument}}
combat: {health: 25, attack: 4, defense: 2, speed: 5}
diet: {eats: {food: 1}}

traits:
  - id: natures-blessing
    name: Nature's Blessing
    if: {room: {is: food}}
    modify: {efficiency: +30%}

  - {id: purification, on: {every: 1h}, if: {is: working}, do: [{lose: {corruption: 2}}]}
  - {id: harmony, to: {rooms: nearby}, modify: {fear: -2}}

  - {id: living-wood, if: {room: {is: wooden}}, modify: {efficiency: +15%}}
  - {id: bark-skin, if: {room: {is: wooden}}, modify: {defense: +3}}

  - id: enchanted-mushrooms
    if: {room: {is: mushroom-grove}}
    modify: {yields: {flux: 1/hour}}

  - id: lakeside
    if: {some: {rooms: nearby, is: underground-lake}}
    modify: {efficiency: +50%}

  - id: slow-cleansing
    on: {every: 1d}
    if: {is: working, room: {is: [corrupting, corrupted-hellscape]}}
    do: [{lose: {corruption: 12}}]

  - id: blighted
    if: {room: {is: [corrupting, corrupted-hellscape]}}
    modify: {health: -30%}

whenScared:
  - {id: wither, modify: {efficiency: -60%}}
  - {id: dead-plants, to: {rooms: adjacent}, modify: {output: {food: -10%}}}

whenHungry:
  - {id: root, modify: {production: -10%}}
