id: orc
description: A big eater that hits hard, and harder when frightened or hurt.
tier: 2
tags: [uncommon, tier-two, living, evil, fighter]
cost: {food: 25, gold: 15}
requires: {some: {rooms: dungeon, is: greater-monument, if: {is: working}}}
combat: {health: 40, attack: 10, defense: 4, speed: 5}
diet: {eats: {food: 2}}

rules:
  - {id: warrior, while: {room: {is: training-grounds}}, modify: {efficiency: +30%}}
  - {id: smith, while: {room: {is: dark-forge}}, modify: {efficiency: +20%}}
  - {id: bored, while: {room: {is: peaceful}}, modify: {efficiency: -10%}}
  - {id: intimidating, modify: {fear: +1, courage: +1}}
  - {id: strong, modify: {posts: +1}}
  - {id: stretched, while: {is: multitasking}, stack: divided, modify: {aptitude: -40%}}
  - {id: aggressive, modify: {damage: +50%}}

  - id: berserker-rage
    while: {wounds: {above: 50}}
    stack: berserk
    modify: {attackBonus: +100%, defense: -2}

  - id: war-chief
    while: {room: {all: [{is: barracks}, {is: working}]}}
    to: {inhabitants: here}
    stack: war-chief
    modify: {damage: +20%}

  - id: war-band
    per: {inhabitants: here, is: orc, others: true, max: 5}
    modify: {damage: +10%}

  - id: orcish-weapons
    on: use
    while: {is: working, room: {is: dark-forge}}
    cost: {crystals: 30, gold: 5}
    cooldown: 1d
    to: {inhabitants: dungeon, is: fighter, if: {not: {is: orcish-weapon}}, max: 3}
    do: [{status: orcish-weapon}]

whenScared:
  - {id: berserk, modify: {efficiency: +150%}}
  - {id: seeing-red, stack: berserk, modify: {attackBonus: +100%}}

  - id: bloodlust               # the cooldown keeps a player from farming it by frights
    on: start
    while: {pace: brisk}
    cooldown: 1d
    do: [{make: {corruption: 5}}]
  - id: rare-bloodlust
    on: start
    while: {not: {pace: brisk}}
    cooldown: 10d
    do: [{make: {corruption: 5}}]

  - id: smash
    on: {every: 1h}
    while: {some: {rooms: here}}
    chance: 10%
    do: [{damage: 10%}]

whenHungry:
  - {id: grumpy, modify: {efficiency: -30%}}

  - id: brawl
    on: {every: 1h}
    chance: 20%
    to: {inhabitants: nearby, others: true, max: 1, random: true}
    do: [{status: bruised}]
