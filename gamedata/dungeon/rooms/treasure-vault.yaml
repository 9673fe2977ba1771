id: treasure-vault
description: Keeps more Gold, and makes it grow.
tier: 2
tags: [treasure, stone]
shape: 3x3
cost: {crystals: 50, gold: 150}
requires: {any: [{altarLevel: {atLeast: 2}}, {reached: known-for-wealth}]}
limit: 2
maxInhabitants: 1
baseFearLevel: 2
stores: [gold]

upgradePaths:
  - id: reinforced-doors
    tier: 1
    description: A hand's breadth of iron to stand behind.
    rules:
      - {id: reinforced-doors, modify: {defense: +3, toughness: +50%}}

  - id: cursed-gold
    tier: 1
    description: Coins that breed in the dark.
    tags: [corrupting]
    rules:
      - {id: cursed-gold, modify: {yields: {gold: 2/hour, corruption: 0.25/hour}}}

  - id: dragons-hoard
    name: Dragon's Hoard
    tier: 2
    description: Heaped as a dragon would like it. Kobolds are in awe.
    tags: [draconic]
    rules:
      - id: word-gets-round
        on: {every: 1d}
        chance: 10%
        do: [{event: rare-merchant}]

  - id: mimic-nest
    tier: 2
    description: One of the chests is not a chest.
    maxInhabitants: 1
    reservedFor: mimic

adjacencyBonuses:
  - id: blessed-gold
    while: {some: {rooms: adjacent, is: altar, if: {is: working}}}
    modify: {output: {corruption: -50%}}

  - id: auto-protected
    while: {some: {rooms: adjacent, is: trap-workshop, if: {is: working}}}
    modify: {secure: true}

  - id: out-of-the-way
    while: {fromEntrance: {atLeast: 4}}
    modify: {output: {gold: +50%}}

rules:
  - id: strongroom
    modify: {storageBonus: {gold: +50%}}
  - {id: interest, modify: {yields: {gold: 1/hour}}}
  - id: wild-mimic              # one of the chests was not a chest
    on: {every: 1d}
    while: {none: {inhabitants: here, is: mimic}}
    chance: 2%
    to: {inhabitants: here, if: {not: {is: unique}}}
    do: [{status: terrified}]

  - id: gilded-statue           # prestige, for those who can afford it
    on: use
    while: {stock: {gold: {atLeast: 1000}}}
    cost: {gold: 250}
    cooldown: 1d
    do: [{gain: {wealth: 5}}]

  - id: press-thief             # what a Mimic catches, it keeps
    on: entered
    while: {is: working, foe: thief, some: {inhabitants: here, is: mimic}}
    chance: 15%
    do: [{slay: thief}, {spawn: turncoat}]

  # Better rates than a merchant gives at the door.
  - {id: broker-crystals, on: use, while: {event: merchant}, cost: {crystals: 100}, do: [{gain: {gold: 22}}]}
  - id: broker-food
    on: use
    while: {event: merchant}
    cost: {food: 100}
    do: [{gain: {gold: 14}}, {oneOf: [{if: {pace: brisk}, do: [{gain: {gold: 8}}]}]}]

  - {id: worth-a-detour, modify: {lure: +2}}
