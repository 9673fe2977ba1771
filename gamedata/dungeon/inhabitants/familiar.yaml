id: familiar
description: Not much of a worker, but good company in a frightening room.
tags: [magic, beast, inappetent]
baseEfficiency: 50%
combat: {health: 8, attack: 2, defense: 0, speed: 9}

rules:
  - {id: comforting, modify: {fearless: true, fear: -2}}
