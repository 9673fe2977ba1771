id: dryad
description: Makes things grow, calms the rooms around her and draws off Corruption.
tier: 2
tags: [uncommon, tier-two, living, good, nature, light, magic, fighter]
cost: {food: 25, flux: 15, essence: 10}
requires: {some: {rooms: dungeon, is: greater-monument, if: {is: working}}}
combat: {health: 25, attack: 4, defense: 2, speed: 5}
diet: {eats: {food: 1}}

rules:
  - id: natures-blessing
    name: Nature's Blessing
    while: {room: {is: food}}
    modify: {efficiency: +30%}

  - {id: purification, on: {every: 1h}, paced: true, while: {is: working}, do: [{lose: {corruption: 2}}]}
  - {id: harmony, to: {rooms: nearby}, modify: {fear: -2}}

  - {id: living-wood, while: {room: {is: wooden}}, modify: {efficiency: +15%}}
  - {id: bark-skin, while: {room: {is: wooden}}, modify: {defense: +3}}

  - id: enchanted-mushrooms
    while: {room: {is: mushroom-grove}}
    modify: {yields: {flux: 1/hour}}

  - id: lakeside
    while: {some: {rooms: nearby, is: underground-lake, if: {is: working}}}
    modify: {efficiency: +50%}

  - id: slow-cleansing
    on: {every: 1d}
    paced: true
    while: {is: working, room: {is: [corrupting, corrupted-hellscape]}}
    do: [{lose: {corruption: 12}}]

  - id: blighted
    while: {room: {is: [corrupting, corrupted-hellscape]}}
    modify: {health: -30%}

whenScared:
  - {id: wither, modify: {efficiency: -60%}}
  - {id: dead-plants, to: {rooms: adjacent}, modify: {output: {food: -10%}}}

whenHungry:
  - {id: root, modify: {production: -10%}}
