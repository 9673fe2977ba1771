id: goblin
description: Handy, light-fingered, and better in a gang.
tags: [basic, living]
cost: {crystals: 10, food: 5}
combat: {health: 15, attack: 3, defense: 1, speed: 6}
diet: {eats: {food: 1}}

rules:
  - id: chemist
    while: {room: {is: alchemy-lab}}
    modify: {efficiency: +20%}

  - id: tinkerer
    while: {room: {is: trap-workshop}}
    modify: {efficiency: +15%}

  - id: forge-hand
    while: {room: {is: dark-forge}}
    modify: {efficiency: +20%}

  - id: scavenger
    on: {every: 1h}
    paced: true
    while: {is: working}
    chance: 10%
    do:
      - oneOf:
          - do: [{make: {crystals: 2}}]
          - do: [{make: {food: 2}}]
          - do: [{make: {flux: 1}}]
          - do: [{make: {gold: 1}}]

  - id: tribe
    per: {inhabitants: here, is: goblin, others: true, max: 3}
    modify: {efficiency: +10%}

  - id: nose-for-gold
    while: {room: {is: treasure}}
    modify: {output: {gold: +25%}}

  - id: sticky-fingers
    on: {every: 1h}
    paced: true
    while: {is: working, room: {is: treasure}}
    chance: 5%
    do: [{lose: {gold: 2}}]

  - id: gadgets
    on: use
    while: {is: working, room: {is: dark-forge}}
    cost: {crystals: 20}
    cooldown: 1d
    to: {inhabitants: dungeon, is: goblin}
    do:
      - oneOf:
          - {if: {pace: brisk}, do: [{status: gadget}]}
          - {if: {not: {pace: brisk}}, do: [{status: sturdy-gadget}]}

whenScared:
  # One roll when the fright comes, and another on each hour. A roll stands for its hour, so moving the Goblin out
  # and back in does not buy a better one.
  - id: startled
    on: start
    while: {not: {is: [cowering, panicking]}}
    do:
      - oneOf:
          - {weight: 3, do: [{status: cowering}]}
          - {weight: 1, do: [{status: panicking}]}

  - id: spooked
    on: {every: 1h}
    do:
      - oneOf:
          - {weight: 3, do: [{cure: panicking}, {status: cowering}]}
          - {weight: 1, do: [{cure: cowering}, {status: panicking}]}

whenHungry:
  - {id: slogging, modify: {efficiency: -50%}}
  - {id: irritable, modify: {fear: +1}}
