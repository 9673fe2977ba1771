id: archlich
description: The greatest researcher there is.
tier: 3
tags: [hybrid]
diet: {eats: {essence: 1}, every: 1d}
fusions:
  - {parents: [wraith, lich]}

rules:
  - {id: ultimate-researcher, while: {room: {is: shadow-library}}, modify: {efficiency: +100%}}
  - {id: foregone-conclusions, stack: archlich, modify: {researchSpeed: +25%}}
