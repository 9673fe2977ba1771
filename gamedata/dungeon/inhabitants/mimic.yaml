id: mimic
description: Passes for furniture until a thief lifts the lid.
tier: 2
tags: [uncommon, tier-two, rare, living, beast, fighter, versatile]
cost: {gold: 30, essence: 10}
requires: {some: {rooms: dungeon, is: greater-monument, if: {is: working}}}
baseEfficiency: 80%
combat: {health: 35, attack: 9, defense: 5, speed: 4}
diet: {eats: {food: 1}}

rules:
  - {id: shapeshifter, modify: {ambush: true}}
  - {id: false-feature, stack: decoy, modify: {delay: +1}}

  - {id: treasure-guardian, while: {room: {is: treasure-vault}}, modify: {defense: +2}}
  - {id: coin-counter, while: {room: {is: treasure-vault}}, stack: coin-counter, modify: {output: {gold: +50%}}}

  - id: surprise-attack
    on: entered
    while: {not: {room: {is: treasure-vault}}}
    chance: 30%
    do: [{capture: thief}]

  - id: perfect-trap
    on: entered
    while: {room: {is: treasure-vault}}
    do: [{capture: thief}]

whenScared:
  - {id: snap-shut, modify: {efficiency: -100%}}
  - {id: locked-tight, modify: {defense: +5}}

whenHungry:
  - {id: lure-mode, on: entered, chance: 50%, do: [{smite: {damage: 15, targets: 1}}, feed]}

  - id: swallow-the-stock
    on: {every: 1h}
    chance: 10%
    do:
      - oneOf:
          - {if: {pace: brisk}, cost: {gold: 10}, do: [feed]}
          - {if: {pace: brisk}, cost: {crystals: 10}, do: [feed]}
          - {if: {not: {pace: brisk}}, cost: {gold: 1}, do: [feed]}
          - {if: {not: {pace: brisk}}, cost: {crystals: 1}, do: [feed]}
