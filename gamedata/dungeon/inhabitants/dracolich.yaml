id: dracolich
description: A Dragon that has stopped eating, but still wants its tribute.
tier: 3
tags: [hybrid]
diet: {eats: {essence: 1}, every: 1d}
fusions:
  - parents: [lich, dragon]
    cost: {crystals: 50, ritual-daggers: 1}

rules:
  - {id: grave-breath, on: round, cooldown: 3, do: [{demoralize: 15}]}
