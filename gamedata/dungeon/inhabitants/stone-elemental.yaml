id: stone-elemental
description: A slow, sure miner that lives on a few Crystals a day.
tier: 2
tags: [uncommon, tier-two, elemental, fighter, inappetent]
cost: {crystals: 30, essence: 10}
requires: {some: {rooms: dungeon, is: greater-monument, if: {is: working}}}
combat: {health: 35, attack: 5, defense: 6, speed: 2}
diet: {eats: {crystals: 5}, every: 1d}

rules:
  - id: geological
    while: {room: {is: mining}}
    modify: {efficiency: +40%}

  - {id: sturdy, to: {inhabitants: here}, modify: {defense: +1}}
  - {id: slow, modify: {efficiency: -20%}}

  - id: vein-sense
    while: {room: {is: mining}}
    modify: {output: {gold: +20%}}

  - id: living-furnace
    while: {room: {is: dark-forge}}
    modify: {efficiency: +50%}

  - id: crystalline
    while: {some: {rooms: nearby, is: ley-line-nexus, if: {is: working}}}
    modify: {yields: {flux: 3/hour}}

whenScared:
  - {id: hider, modify: {efficiency: -100%}}
  - {id: in-the-walls, on: invasion, do: [{status: hardened-walls}]}

whenHungry:
  - {id: crumbling, modify: {efficiency: -30%}}
  - {id: rubble, modify: {production: -5%}}
