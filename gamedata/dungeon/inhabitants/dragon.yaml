id: dragon
description: Does no work, terrifies a whole floor, and triples the dungeon's Gold.
tier: 3
tags: [unique, ruler, living, beast, fire, fighter]
cost: {gold: 300, essence: 100}
requires:
  none: {inhabitants: dungeon, is: dragon}
  all:
    - any: [{reached: dragon-sighted}, {stock: {gold: {atLeast: 5000}}}]
    - any:
        - some: {rooms: dungeon, is: throne-room, if: {is: working}}
        - some: {rooms: dungeon, is: treasure-vault, if: {all: [{is: dragons-hoard-core}, {is: working}]}}
combat: {health: 200, attack: 30, defense: 15, speed: 4}
diet: {eats: {food: 4}}

rules:
  - {id: above-work, modify: {offDuty: true}}
  - {id: terrifying-presence, to: {rooms: floor}, modify: {fear: +5}}
  - {id: ancient-wisdom, to: {rooms: dungeon}, modify: {output: {research: +50%}}}
  - {id: breath-weapon, on: round, cooldown: 3, do: [{smite: {damage: 20}}]}
  - {id: worshipped, to: {inhabitants: floor, is: kobold}, modify: {efficiency: +50%}}
  - {id: draws-the-greedy, modify: {foeStrength: +20%}}

  - id: hoard-master
    while: {is: working, room: {is: [throne-room, treasure-vault]}}
    to: {rooms: dungeon}
    modify: {output: {gold: +200%}}

  - id: bed-of-gold
    while: {is: working, room: {is: treasure-vault}}
    modify: {storageFactor: {gold: +400%}}

  - id: prestige
    on: {every: 1d}
    while: {is: working, room: {is: throne-room}}
    do: [{gain: {wealth: 3}}]

  - id: requires-tribute
    on: {every: 1d}
    cost: {gold: 50}
    do: [{status: appeased}]
    else: [leave, {plunder: {solvent-days: 100%}}]

whenScared:
  - {id: rampage, on: {every: 1h}, chance: 25%, do: [{status: rampaging}]}

whenHungry:
  - id: hunting                 # `feed-to-dragon` lets the player choose first
    on: {every: 12h}
    to: {inhabitants: dungeon, if: {not: {is: unique}}, max: 1, random: true}
    do: [{status: devoured}]
