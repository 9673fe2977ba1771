id: demilich
description: Only a skull is left, and it is all the more dangerous.
tier: 3
tags: [hybrid]
diet: {eats: {essence: 1}, every: 1d}
fusions:
  - {parents: [lich, wraith]}

rules:
  - {id: compact, modify: {health: -25%, attack: +5, speed: +2, magical: true}}
