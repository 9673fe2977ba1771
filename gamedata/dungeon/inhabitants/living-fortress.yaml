id: living-fortress
description: Once posted it never moves, and little gets past it.
tier: 2
tags: [hybrid]
diet: {eats: {crystals: 5}, every: 1d}
fusions:
  - {parents: [gargoyle, elemental]}

rules:
  - {id: immobile, while: {some: {rooms: here}}, modify: {immobile: true}}
  - {id: massive-defense, modify: {health: +100%, defense: +5}}
