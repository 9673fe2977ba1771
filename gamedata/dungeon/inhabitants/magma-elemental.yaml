id: magma-elemental
description: A Forge on legs.
tier: 2
tags: [hybrid]
diet: {eats: {crystals: 5}, every: 1d}
fusions:
  - {parents: [elemental, imp]}

rules:
  - {id: molten-core, while: {room: {is: dark-forge}}, modify: {efficiency: +30%}}
  - {id: searing-heat, on: round, do: [{smite: {damage: 2}}]}
