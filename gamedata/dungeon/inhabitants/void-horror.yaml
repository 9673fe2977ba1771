id: void-horror
description: Something from beyond a Void Gate. Armour means nothing to it.
tier: 3
tags: [dark, evil, magic, fighter, inappetent]
combat: {health: 70, attack: 14, defense: 4, speed: 6}

rules:
  - {id: unspeakable, modify: {fearless: true, fear: +3}}
  - {id: void-touch, modify: {magical: true}}
