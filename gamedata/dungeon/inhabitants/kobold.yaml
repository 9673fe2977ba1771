id: kobold
description: Born to dig, and happiest among its own.
tags: [basic, living]
cost: {crystals: 10, food: 5}
combat: {health: 12, attack: 2, defense: 1, speed: 7}
diet: {eats: {food: 1}}

rules:
  - id: miner
    while: {room: {is: mining}}
    modify: {efficiency: +20%}

  - id: trapsmith
    while: {room: {is: trap-workshop}}
    modify: {efficiency: +20%}

  - id: pack-mentality
    per: {inhabitants: nearby, is: kobold, others: true}
    modify: {efficiency: +5%}

  - id: dragon-worship
    while: {room: {is: draconic}}
    modify: {efficiency: +30%}
  - id: hoard-worship           # a Vault's Gold needs no work, so efficiency does nothing there
    while: {room: {all: [{is: draconic}, {is: treasure}]}}
    modify: {output: {gold: +30%}}

  - id: smelter                 # one is enough for the whole Mine
    while: {room: {is: mining, some: {rooms: adjacent, is: dark-forge, if: {is: working}}}}
    stack: smelter
    modify: {byproduct: {gold: 2%}}

  - id: treasure-sense
    while: {some: {rooms: nearby, is: treasure, if: {is: working}}}
    modify: {output: {gold: +15%}}

whenScared:
  - {id: stress-eater, modify: {efficiency: +10%, appetite: +100%}}

whenHungry:
  - {id: slogging, modify: {efficiency: -50%}}

  - id: walk-out                # Hungry begins at 6 unfed hours, so this is after more than an hour of it
    name: Walks Out
    on: {every: 1h}
    while: {unfedHours: {above: 7}, some: {rooms: here}}
    chance: 10%
    do: [unassign]
