id: medusa
description: Does the work of two, if a room can be found where she has no neighbours.
tier: 3
tags: [unique, ruler, living, evil, beast, fighter, corrupting]
cost: {gold: 100, essence: 50}
requires:
  altarLevel: {atLeast: 3}
  none: {inhabitants: dungeon, is: medusa}
housing: {is: [stone, throne-room, treasure-vault, training-grounds]}
combat: {health: 80, attack: 25, defense: 8, speed: 7}
diet: {eats: {food: 4}}

rules:
  - {id: fearless, modify: {fearless: true}}
  - {id: terrifying, to: {rooms: nearby}, modify: {fear: +3}}
  - {id: efficient, modify: {efficiency: +100%}}
  - {id: efficient-keeper, while: {room: {is: treasure}, not: {is: hungry}}, modify: {output: {gold: +100%}}}
  - {id: serpent-hair, modify: {yields: {corruption: 1/hour}}}

  - id: petrifying-gaze
    on: round
    while: {not: {is: hungry}}
    chance: 10%
    do: [{slay: invader}]

  - id: thief-statues
    on: entered
    while: {foe: thief, room: {is: treasure-vault}, not: {is: hungry}}
    do: [{slay: thief}, {gain: {gold: 10}}]

  - id: stone-warriors
    on: {every: 1d}
    while: {is: working, room: {is: training-grounds}}
    to: {inhabitants: here, others: true, if: {not: {is: stone-warrior}}, max: 1}
    do: [{status: stone-warrior}]

  - id: artwork
    on: {every: 1d}
    while: {pace: brisk, is: working, none: {rooms: adjacent}}
    do: [{make: {gold: 25}}]
  - id: slow-artwork
    on: {every: 10d}
    while: {not: {pace: brisk}, is: working, none: {rooms: adjacent}}
    do: [{make: {gold: 25}}]

  - id: shunned                 # the undead and things of stone don't mind her
    on: {every: 1h}
    chance: 25%
    to: {inhabitants: nearby, is: living, if: {is: scared}, others: true}
    do: [unassign]

# Only an event can scare her.
whenScared:
  - id: rage
    on: {every: 1h}
    chance: 25%
    to: {inhabitants: dungeon, if: {not: {is: unique}}, max: 1, random: true}
    do: [vanish]

whenHungry:
  - {id: weakened, modify: {efficiency: -80%}}
