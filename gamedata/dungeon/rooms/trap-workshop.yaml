id: trap-workshop
name: Trap Workshop
description: Benches, springs and sharp things. What is made here waits in one inventory until it is placed.
tier: 2
shape: 2x2
cost: {crystals: 60, gold: 25}
requires: {altarLevel: {atLeast: 2}, researched: trap-engineering}
limit: 4
maxInhabitants: 2
baseFearLevel: 2

trapRecipes:
  - {id: pit-trap, on: {craft: 4h}, cost: {crystals: 10}, do: [{trap: pit-trap}]}
  - {id: spike-trap, on: {craft: 4h}, cost: {crystals: 15, gold: 2}, do: [{trap: spike-trap}]}
  - {id: alarm-trap, on: {craft: 4h}, cost: {crystals: 8, gold: 2}, do: [{trap: alarm-trap}]}
  - {id: magic-ward, on: {craft: 4h}, cost: {crystals: 10, flux: 5}, do: [{trap: rune-ward}]}
  - {id: fear-glyph, on: {craft: 4h}, cost: {corruption: 3}, do: [{trap: fear-glyph}]}

  - id: arrow-trap
    on: {craft: 4h}
    while: {any: [{is: master-trapper}, {some: {rooms: adjacent, is: dark-forge, if: {is: working}}}]}
    cost: {crystals: 12}
    do: [{trap: arrow-trap}]

  - id: blade-trap
    on: {craft: 4h}
    while: {some: {rooms: adjacent, is: dark-forge, if: {is: working}}}
    cost: {crystals: 20, trap-components: 1}
    do: [{trap: blade-trap}]

  - id: poison-gas-trap
    on: {craft: 4h}
    while: {any: [{is: master-trapper}, {some: {rooms: adjacent, is: alchemy-lab, if: {is: working}}}]}
    cost: {crystals: 15, food: 10}
    do: [{trap: poison-gas-trap}]

  - id: teleport-trap
    on: {craft: 4h}
    while: {any: [{is: master-trapper}, {some: {rooms: adjacent, is: summoning-circle, if: {is: working}}}]}
    cost: {crystals: 20, flux: 20}
    do: [{trap: teleport-trap}]

  - id: summoning-glyph
    on: {craft: 4h}
    while: {some: {rooms: adjacent, is: summoning-circle, if: {is: working}}}
    cost: {flux: 20, corruption: 5}
    do: [{trap: summoning-glyph}]

# There is one tier, so each path shuts out the other two.
upgradeCosts:
  - {crystals: 60, gold: 25}

upgradePaths:
  - id: master-trapper
    description: Two more benches, and the plans for Arrow, Poison Gas and Teleport Traps.
    maxInhabitants: 2

  - id: efficient-assembly
    description: Jigs and templates.
    rules:
      - {id: less-waste, modify: {craftCost: -25%}}
      - {id: fewer-steps, modify: {craftTime: -30%}}

  - id: enchanted-traps
    description: Fire, ice or shadow in every trap, as suits its kind.
    rules:
      - {id: enchanted-traps, modify: {trapDamage: +3}}

adjacencyBonuses:
  - id: tempered-parts
    while: {some: {rooms: adjacent, is: dark-forge, if: {is: working}}}
    modify: {trapUses: +20%}

  - id: venom-coating
    while: {some: {rooms: adjacent, is: alchemy-lab, if: {is: working}}}
    modify: {trapPoison: true}

  # The third neighbour is the Summoning Circle, which opens the Teleport Trap and the Summoning Glyph above.
