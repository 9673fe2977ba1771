id: summoned-elemental
description: A borrowed spirit of earth and fire, for Mines and Forges.
tier: 2
tags: [elemental, magic, inappetent]
combat: {health: 25, attack: 6, defense: 4, speed: 4}

rules:
  - {id: in-its-element, while: {room: {is: [mining, dark-forge]}}, modify: {efficiency: +50%}}
