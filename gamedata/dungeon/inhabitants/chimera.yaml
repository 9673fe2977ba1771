id: chimera
description: Any three creatures in one skin.
tier: 3
tags: [hybrid, beast, fighter]
diet: {eats: {food: 4}}
fusions:
  - parents: [creature, creature, creature]
    requires: {is: chimera-forge}

rules:
  - {id: three-heads, on: round, do: [{smite: {damage: 3, targets: 2}}]}
