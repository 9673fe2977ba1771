id: treasure-vault
description: Keeps more Gold, and a keeper makes it grow.
tier: 2
tags: [treasure]
shape: 3x3
cost: {crystals: 50, gold: 150}
requires: {altarLevel: {atLeast: 2}}
limits: [{max: 2}]
maxInhabitants: 1
baseFearLevel: 2
produces: {gold: 1/hour}

upgradePaths:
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
  - id: strongroom
    if: {is: working}
    modify: {storageBonus: {gold: +50%}}
