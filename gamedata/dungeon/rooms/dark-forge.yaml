id: dark-forge
description: Makes tools, armour and weapons, and makes the Mines around it richer.
tier: 2
tags: [dark, fire, heat]
shape: 2x2
cost: {crystals: 80, gold: 40}
requires:
  altarLevel: {atLeast: 2}
  any: [{researched: advanced-manufacturing}, {reached: three-mines}]
limit: 3
maxInhabitants: 2
baseFearLevel: 2

upgradePaths:
  - id: hellfire-furnace
    tier: 1
    description: Its tools, armour and weapons come out fine, and count double.

  - id: runecarving-station
    tier: 1
    description: Cuts Flux into a weapon, so that armour no longer stops it.
    rules:
      - id: carve-runes
        on: {craft: 4h}
        while: {some: {inhabitants: dungeon, is: armed, if: {not: {is: runed}}}}
        cost: {flux: 15}
        to: {inhabitants: dungeon, is: armed, if: {not: {is: runed}}, max: 1}
        do: [{status: runed}]

  - id: mass-production
    tier: 2
    description: More anvils, and no time for pride.
    maxInhabitants: 2
    rules:
      - {id: mass-production, modify: {production: +100%}}

  - id: soul-forge
    tier: 2
    description: Quenches blades in Essence.
    rules:
      - id: legendary-weapons
        on: {craft: 1d}
        cost: {crystals: 100, gold: 50, essence: 20}
        do: [{gain: {legendary-weapons: 1}}]

adjacencyBonuses:
  - id: ore-at-hand
    while: {some: {rooms: adjacent, is: crystal-mine, if: {is: working}}}
    modify: {craftCost: -25%}

  - id: equip-trainees
    on: {every: 1h}
    while: {stock: {weapons: {atLeast: 1}}}
    cost: {weapons: 1}
    to: {inhabitants: adjacent, if: {room: {is: training-grounds}, not: {is: armed}}, max: 1}
    do: [{status: armed}]

  - id: trap-components
    on: {craft: 4h}
    while: {some: {rooms: adjacent, is: trap-workshop, if: {is: working}}}
    cost: {crystals: 20, gold: 5}
    do: [{gain: {trap-components: 1}}]

rules:
  - id: worker-tools
    on: {craft: 4h}
    cost: {crystals: 50, gold: 10}
    do:
      - oneOf:
          - {if: {not: {is: hellfire-furnace}}, do: [{gain: {worker-tools: 1}}]}
          - {if: {is: hellfire-furnace}, do: [{gain: {fine-tools: 1}}]}

  - id: armor-set
    on: {craft: 4h}
    cost: {crystals: 30, gold: 5, flux: 3}
    do:
      - oneOf:
          - {if: {not: {is: hellfire-furnace}}, do: [{gain: {armor-sets: 1}}]}
          - {if: {is: hellfire-furnace}, do: [{gain: {fine-armor: 1}}]}

  - id: weapons
    on: {craft: 4h}
    cost: {crystals: 40, gold: 10}
    do:
      - oneOf:
          - {if: {not: {is: hellfire-furnace}}, do: [{gain: {weapons: 1}}]}
          - {if: {is: hellfire-furnace}, do: [{gain: {fine-weapons: 1}}]}

  - id: ritual-dagger
    on: {craft: 4h}
    cost: {gold: 20, essence: 5}
    do: [{gain: {ritual-daggers: 1}}]

  # Each piece goes to the oldest inhabitant that lacks one and has a use for it.
  - id: issue-tools
    on: use
    cost: {worker-tools: 1}
    to: {inhabitants: dungeon, if: {room: {is: [mining, food, dark-forge, trap-workshop]}, not: {is: tooled}}, max: 1}
    do: [{status: tooled}]

  - id: issue-fine-tools
    on: use
    cost: {fine-tools: 1}
    to: {inhabitants: dungeon, if: {room: {is: [mining, food, dark-forge, trap-workshop]}, not: {is: tooled}}, max: 1}
    do: [{status: tooled}, {status: tooled}]

  - id: issue-armor
    on: use
    cost: {armor-sets: 1}
    to: {inhabitants: dungeon, is: working, if: {fear: {atLeast: 2}, not: {is: armored}}, max: 1}
    do: [{status: armored}]

  - id: issue-fine-armor
    on: use
    cost: {fine-armor: 1}
    to: {inhabitants: dungeon, is: working, if: {fear: {atLeast: 2}, not: {is: armored}}, max: 1}
    do: [{status: armored}, {status: armored}]

  - id: issue-weapons
    on: use
    cost: {weapons: 1}
    to: {inhabitants: dungeon, is: [defender, guard, patrol], if: {not: {is: armed}}, max: 1}
    do: [{status: armed}]

  - id: issue-fine-weapons
    on: use
    cost: {fine-weapons: 1}
    to: {inhabitants: dungeon, is: [defender, guard, patrol], if: {not: {is: hellforged}}, max: 1}
    do: [{status: armed}, {status: hellforged}]

  - id: issue-legendary-weapons
    on: use
    cost: {legendary-weapons: 1}
    to: {inhabitants: dungeon, is: [defender, guard, patrol], if: {not: {is: soulforged}}, max: 1}
    do: [{status: armed}, {status: soulforged}]
