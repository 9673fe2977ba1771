id: nightmare-chest
description: A trap with an appetite.
tier: 3
tags: [hybrid]
diet: {eats: {food: 2}}
fusions:
  - parents: [mimic, demonic]
    cost: {crystals: 50, ritual-daggers: 1}

rules:
  - {id: swallow-whole, on: entered, chance: 50%, do: [{slay: invader}, {demoralize: 10}]}
