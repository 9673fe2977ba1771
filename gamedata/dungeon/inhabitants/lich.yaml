id: lich
description: A master of books, spells and the dead, which lives on Essence.
tier: 2
tags: [rare, ruler, undead, dark, evil, magic, fighter, inappetent]
cost: {flux: 50, corruption: 30, essence: 20}
requires: {some: {rooms: dungeon, is: greater-monument, if: {is: working}}}
combat: {health: 50, attack: 15, defense: 5, speed: 6}
diet: {eats: {essence: 1}, every: 1d}

rules:
  - {id: fearless, modify: {fearless: true}}
  - {id: scholarly, while: {room: {is: shadow-library}}, modify: {efficiency: +40%}}

  - id: undead-master
    to: {inhabitants: dungeon, is: undead}
    stack: undead-master
    modify: {efficiency: +10%}

  - id: ancient-knowledge       # the projects that it opens ask for it themselves
    while: {is: working, room: {is: shadow-library}}
    for: dark
    stack: ancient-knowledge
    modify: {researchSpeed: +10%}

  - id: phylactery-bound        # it is undead already
    on: death
    while: {some: {rooms: dungeon, is: phylactery, if: {is: working}}}
    do: [{heal: 100%}, {status: reforming}]

  - id: lich-king
    while: {is: working, room: {is: throne-room}}
    to: {rooms: dungeon}
    modify: {output: {research: +30%}}

  - id: soul-binder
    while: {room: {is: soul-well}}
    modify: {efficiency: +30%, yields: {essence: 1/hour}}

  - id: old-contracts
    while: {room: {is: summoning-circle}}
    stack: master-summoner
    modify: {craftCost: -20%}

  - id: write-spell-book
    on: use
    while: {is: working, room: {is: shadow-library}, not: {is: written-out}}
    cost: {research: 20, flux: 10}
    cooldown: 2d
    do: [{gain: {gold: 50}}, {oneOf: [{if: {not: {pace: brisk}}, do: [{status: written-out}]}]}]

  # Its three spells.
  - {id: death-bolt, on: round, cooldown: 3, do: [{smite: {damage: 10, targets: 1}}]}
  - {id: raise-dead, on: round, cooldown: 10, do: [{summon: {kind: skeleton, with: conjured}}]}
  - {id: shield, on: round, cooldown: 6, to: {inhabitants: here}, do: [{status: shielded}]}

# Only an event can scare it.
whenScared:
  - {id: paranoid, modify: {efficiency: -20%}}
  - {id: protective-wards, to: {inhabitants: here}, modify: {defense: +3}}

whenHungry:
  - {id: withering, modify: {efficiency: -40%}}

  - id: drain-life
    on: {every: 1h}
    chance: 10%
    to: {inhabitants: nearby, is: living, others: true, max: 1, random: true}
    do: [{status: drained}]
