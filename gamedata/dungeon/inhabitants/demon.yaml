id: demon
description: A soldier from below, whom nobody wants to share a room with.
tier: 2
tags: [demonic, dark, evil, fire, fighter, inappetent]
combat: {health: 45, attack: 14, defense: 4, speed: 6}

rules:
  - {id: dreadful, modify: {fearless: true, fear: +3}}
