id: skeleton
description: Works anywhere and fears nothing, so long as there is Corruption to hold it together.
tags: [undead, dark, evil, fighter, inappetent]
cost: {crystals: 15}
otherCosts:
  - cost: {essence: 1}
    requires: {some: {rooms: dungeon, is: soul-well, if: {is: working}}}
baseEfficiency: 90%
combat: {health: 20, attack: 5, defense: 3, speed: 4}
diet:
  needs: {stock: {corruption: {above: 0}}}

rules:
  - {id: fearless, modify: {fearless: true}}
  - {id: scary, modify: {fear: +1}}

  # These replace the figures for other undead.
  - {id: tireless, while: {phase: night}, stack: undead-hours, modify: {efficiency: +20%}}
  - {id: tireless-at-twilight, while: {phase: twilight}, stack: undead-hours, modify: {efficiency: +5%}}
  - {id: sun-bleached, while: {phase: day}, stack: undead-hours, modify: {efficiency: -10%}}

  - id: steeped-in-corruption
    while: {stock: {corruption: {above: 50}}}
    modify: {efficiency: +10%}

  - id: bone-caller
    while: {room: {is: soul-well}}
    modify: {efficiency: +30%}

  - {id: reassemble, on: defeat, chance: 25%, do: [{heal: 50%}]}

  - id: never-sleeps
    while: {room: {all: [{is: barracks}, {is: working}]}}
    modify: {defense: +1, reinforces: +1}

  # A Lich lends it the wits for one trade.
  - id: learn-mining
    on: use
    while: {not: {is: schooled}, some: {inhabitants: nearby, is: lich}}
    do: [{status: bone-miner}]

  - id: learn-letters
    on: use
    while: {not: {is: schooled}, some: {inhabitants: nearby, is: lich}}
    do: [{status: bone-scribe}]

  - id: learn-war
    on: use
    while: {not: {is: schooled}, some: {inhabitants: nearby, is: lich}}
    do: [{status: bone-soldier}]

# Only an event can scare it.
whenScared:
  - {id: frantic, modify: {efficiency: +100%}}

  - id: startled
    on: start
    chance: 50%
    cooldown: 1h
    do: [{status: rattling}]

  - id: rattled
    on: {every: 1h}
    do:
      - oneOf:
          - do: [{status: rattling}]
          - do: [{cure: rattling}]

whenHungry:
  - {id: slowed, modify: {efficiency: -20%}}

  - id: crumble
    on: {every: 1h}
    while: {unfedHours: {atLeast: 48}}
    chance: 5%
    do: [remove]
