id: beholder
description: Reads three rooms' worth of books at once. It must never be frightened.
tier: 3
tags: [unique, ruler, living, evil, beast, magic, fighter]
cost: {flux: 150, essence: 80}
requires:
  altarLevel: {atLeast: 3}
  none: {inhabitants: dungeon, is: beholder}
combat: {health: 60, attack: 20, defense: 4, speed: 5}
diet: {eats: {food: 4}}

rules:
  - {id: paranoid, modify: {fear: +3}}
  - {id: multi-tasker, modify: {posts: +2}}
  - {id: divided-gaze, while: {is: multitasking}, stack: divided, modify: {aptitude: -50%}}
  - {id: eye-rays, modify: {magical: true}}
  - {id: anti-magic, switch: on, modify: {antiMagic: true, output: {flux: -1000%}}}

  - {id: all-seeing, stack: planar-observatory, modify: {foresight: 1d}}

  - id: hidden-caches
    on: {every: 1d}
    chance: 20%
    do:
      - oneOf:
          - do: [{make: {crystals: 50}}]
          - do: [{make: {gold: 20}}]
          - do: [{make: {essence: 3}}]

  - {id: reads-everything, while: {room: {is: shadow-library}}, modify: {efficiency: +200%}}
  - {id: perfect-security, on: invasion, while: {room: {is: treasure-vault}}, do: [{status: eye-locked}]}

  - id: invert-magic
    on: use
    while: {is: working, room: {is: magic}}
    cooldown: 1d
    do:
      - oneOf:
          - do: [{status: magic-amplified}]
          - do: [{status: magic-inverted}]

  - id: unwelcome-stare
    to: {inhabitants: nearby, is: magic, others: true}
    modify: {efficiency: -20%}

whenScared:
  - {id: panic-disintegration, on: start, to: {inhabitants: here, others: true}, do: [remove]}
  - {id: scorched-room, on: start, while: {some: {rooms: here}}, do: [{damage: 100%}]}

whenHungry:
  - id: madness
    on: {every: 1h}
    chance: 20%
    to: {rooms: dungeon, if: {not: {is: altar}}, max: 1, random: true}
    do:
      - oneOf:
          - do: [{damage: 10%}]
          - do: [{status: terrified}]
          - do: [{status: magic-inverted}]
          - do: [{status: magic-amplified}]
