id: myconid
description: A walking mushroom that lives on light and calms those around it.
tags: [basic, living, good, nature, light, inappetent]
cost: {food: 5, flux: 5}
combat: {health: 10, attack: 1, defense: 0, speed: 2}
diet:
  needs:                        # anywhere else it withers in the small hours, and recovers at dawn
    any:
      - phase: [day, twilight]
      - room: {is: food}
      - some: {rooms: nearby, is: water, if: {is: working}}

rules:
  - id: yummy
    while: {room: {is: food}}
    modify: {efficiency: +20%}

  - id: spore-network
    per: {inhabitants: dungeon, is: myconid, if: {is: working}, others: true, max: 5}
    modify: {efficiency: +5%}

  - {id: peaceful, modify: {fear: -1}}
  - {id: mycelial-step, modify: {teleports: true}}

  - id: at-home
    while: {room: {is: mushroom-grove}}
    modify: {efficiency: +40%}

  - id: budding
    on: {every: 1d}
    switch: on
    while: {pace: brisk, is: working, room: {is: mushroom-grove}}
    chance: 10%
    do: [{spawn: myconid}]
  - id: slow-budding
    on: {every: 1d}
    switch: on
    while: {not: {pace: brisk}, is: working, room: {is: mushroom-grove}}
    chance: 2%
    do: [{spawn: myconid}]

  - id: damp-loving
    while: {some: {rooms: nearby, is: water, if: {is: working}}}
    modify: {efficiency: +25%}

  - id: bioluminescence
    while: {room: {is: dark}}
    modify: {fear: -1}

whenScared:
  - {id: hider, modify: {efficiency: -100%}}
  - {id: lying-low, modify: {passive: true}}
  - {id: fear-spores, to: {rooms: adjacent}, modify: {fear: +2}}

whenHungry:
  - {id: withering, modify: {efficiency: -30%}}

  - id: poisonous-mushrooms
    on: {every: 1h}
    while: {is: working}
    chance: 5%
    do:
      - oneOf:
          - {if: {pace: brisk}, do: [{lose: {food: 5}}]}
          - {if: {not: {pace: brisk}}, do: [{lose: {food: 0.5}}]}
