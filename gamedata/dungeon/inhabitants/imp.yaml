id: imp
description: A small fiend that sheds Corruption and can't leave well alone.
tags: [basic, living, evil, fire, dark, corrupting]
cost: {flux: 15, corruption: 5}
combat: {health: 10, attack: 4, defense: 0, speed: 8}
diet: {eats: {food: 1}}

rules:
  - id: mischievous
    on: {every: 1d}
    while: {is: working}
    chance: 10%
    do:
      - oneOf:
          - do: [{event: stolen-goods}]
          - do: [{event: revelry}]
          - do: [{event: spoiled-stores}]
          - do: [{event: false-alarm}]

  - id: fire-starter
    while: {room: {is: [fire, heat]}}
    modify: {efficiency: +25%}

  - {id: corruptor, modify: {yields: {corruption: 1/hour}}}

  - id: dabbler
    while: {room: {is: alchemy-lab}}
    modify: {efficiency: +20%}

  - id: taste-test
    on: {every: 1h}
    paced: true
    while: {is: working, room: {is: alchemy-lab}}
    chance: 10%
    do:
      - oneOf:
          - do: [{make: {flux: 2}}]
          - do: [{status: giddy}]
          - do: [{status: queasy}]

  - id: knows-the-names
    while: {room: {is: summoning-circle}}
    stack: imp-summoning
    modify: {craftCost: -20%}

  - id: loyal-servant
    while: {some: {inhabitants: nearby, is: demonic, others: true}}
    modify: {efficiency: +40%, loyalty: +50%}

whenScared:
  - {id: sulking, modify: {efficiency: -50%}}

  - id: vengeful                # the cooldown keeps a player from farming it by frights
    on: start
    while: {pace: brisk}
    cooldown: 1d
    do: [{make: {corruption: 3}}]
  - id: seldom-vengeful
    on: start
    while: {not: {pace: brisk}}
    cooldown: 10d
    do: [{make: {corruption: 3}}]

  - id: sabotage
    on: {every: 1h}
    while: {some: {rooms: here}}
    chance: 5%
    do: [{damage: 10%}]

whenHungry:
  - id: nibbling
    on: {every: 1h}
    while: {not: {pace: brisk}}
    do:
      - oneOf:
          - {cost: {crystals: 0.5}, do: [feed]}
          - {cost: {gold: 0.5}, do: [feed]}
          - {cost: {flux: 0.5}, do: [feed]}
          - {cost: {research: 0.5}, do: [feed]}
          - {cost: {essence: 0.5}, do: [feed]}
          - {cost: {corruption: 0.5}, do: [feed]}
  - id: ravenous
    on: {every: 1h}
    while: {pace: brisk}
    do:
      - oneOf:
          - {cost: {crystals: 5}, do: [feed]}
          - {cost: {gold: 5}, do: [feed]}
          - {cost: {flux: 5}, do: [feed]}
          - {cost: {research: 5}, do: [feed]}
          - {cost: {essence: 5}, do: [feed]}
          - {cost: {corruption: 5}, do: [feed]}
