id: orc-shaman
description: Calls fire and stone down on invaders.
tier: 2
tags: [hybrid, magic]
diet: {eats: {food: 2}}
fusions:
  - {parents: [orc, elemental]}

rules:
  - {id: elemental-magic, on: round, cooldown: 2, do: [{smite: {damage: 5, targets: 3}}]}
