id: gargoyle
description: A statue by day and a worker by night. It fights at any hour.
tier: 2
tags: [uncommon, tier-two, rare, fighter, patient]
cost: {crystals: 35, gold: 20, essence: 5}
requires: {some: {rooms: dungeon, is: greater-monument, if: {is: working}}}
combat: {health: 60, attack: 8, defense: 7, speed: 3}
diet: {eats: {food: 1}, hungryAfter: 2d, leavesAfter: 5d}

rules:
  - id: stone-form
    while: {any: [{phase: day}, {none: {rooms: here}}]}
    modify: {defense: +3}

  - {id: dormant, while: {phase: day}, modify: {offDuty: true, appetite: -100%}}
  - {id: decoration, while: {phase: day}, stack: decoy, modify: {delay: +1}}
  - {id: active, while: {phase: night}, modify: {efficiency: +40%}}

  - {id: guardian, while: {is: [defender, guard, patrol]}, modify: {damage: +40%}}
  - {id: defensive-layer, while: {room: {is: [military, hallway]}}, modify: {damage: +60%}}
  - {id: drill-partner, while: {room: {is: training-grounds}}, modify: {efficiency: +30%}}
  - {id: architectural, stack: architectural, modify: {upgradeSpeed: +20%}}

  # The throne itself is for a ruler, so a post next door counts too.
  - id: throne-sentinel
    while: {some: {rooms: nearby, is: throne-room, if: {is: working}}}
    to: {inhabitants: dungeon}
    stack: throne-sentinel
    modify: {defenseBonus: +15%}

  - id: prestige
    on: {every: 1d}
    while: {some: {rooms: nearby, is: throne-room, if: {is: working}}}
    do: [{gain: {wealth: 1}}]

whenScared:
  - {id: sentinel-mode, modify: {efficiency: -100%, immobile: true}}
  - {id: braced, modify: {defenseBonus: +100%}}

whenHungry:
  - {id: weakening, modify: {efficiency: -30%}}
  - {id: cracks, modify: {defense: -2}}
