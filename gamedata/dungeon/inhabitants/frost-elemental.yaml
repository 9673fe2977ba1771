id: frost-elemental
description: A borrowed spirit of ice, for Lakes. Its touch chills invaders.
tier: 2
tags: [elemental, ice, magic, inappetent]
combat: {health: 25, attack: 6, defense: 4, speed: 4}
rules:
  - {id: in-its-element, while: {room: {is: water}}, modify: {efficiency: +50%}}
  - {id: chilling-touch, on: round, do: [{afflict: {with: ice, targets: 1}}]}
