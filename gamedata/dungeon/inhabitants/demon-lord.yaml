id: demon-lord
description: A fountain of Corruption that commands the wicked, and is loyal while it suits.
tier: 3
tags: [unique, ruler, demonic, dark, evil, fire, magic, fighter, corrupting]
cost: {corruption: 200, essence: 100}
requires:
  stock: {corruption: {atLeast: 100}}
  some: {rooms: dungeon, is: grand-summoning, if: {is: working}}
  none: {inhabitants: dungeon, is: demon-lord}
combat: {health: 80, attack: 18, defense: 8, speed: 6}
diet: {eats: {food: 4}}

rules:
  - {id: fearless, modify: {fearless: true}}
  - {id: terrifying, to: {rooms: floor}, modify: {fear: +4}}
  - {id: corruption-font, modify: {yields: {corruption: 10/hour}}}
  - {id: deepening-dark, to: {rooms: dungeon}, modify: {output: {corruption: +50%}}}
  - {id: commander, to: {inhabitants: dungeon, is: evil, others: true}, modify: {efficiency: +30%}}

  - {id: dark-pacts-gold, name: Dark Pact for Gold, on: use, cost: {corruption: 50}, cooldown: 1d, do: [{gain: {gold: 50}}]}
  - {id: dark-pacts-crystals, name: Dark Pact for Crystals, on: use, cost: {corruption: 50}, cooldown: 1d, do: [{gain: {crystals: 150}}]}
  - {id: dark-pacts-essence, name: Dark Pact for Essence, on: use, cost: {corruption: 50}, cooldown: 1d, do: [{gain: {essence: 10}}]}

  - id: dark-pact
    on: round
    switch: on
    cost: {corruption: 20}
    cooldown: 5
    do: [{summon: {kind: lesser-demon, with: conjured}}]

  - id: infernal-reign
    while: {is: working, room: {is: throne-room}}
    to: {rooms: dungeon}
    modify: {output: {corruption: +50%}}

  - id: infernal-bulwark
    while: {is: working, room: {is: throne-room}}
    to: {inhabitants: dungeon}
    modify: {defense: +2}

  - id: true-names
    while: {room: {is: summoning-circle}}
    stack: master-summoner
    modify: {craftCost: -20%}

  - id: call-demon
    on: use
    while: {is: working, room: {is: summoning-circle}}
    cooldown: 1d
    do: [{summon: {kind: demon, with: summoned}}]

# Only an event can scare it.
whenScared:
  - {id: betrayal, on: {every: 1h}, chance: 10%, do: [{invade: demon-betrayal}, vanish]}

# Essence if there is any, and otherwise somebody.
whenHungry:
  - {id: soul-feast, on: {every: 1d}, cost: {essence: 10}, do: [feed]}

  - id: living-feast
    on: {every: 1d}
    while: {stock: {essence: {below: 10}}}
    to: {inhabitants: dungeon, if: {not: {is: unique}}, max: 1, random: true}
    do: [{status: devoured}]
