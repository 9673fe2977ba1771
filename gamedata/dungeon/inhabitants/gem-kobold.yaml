id: gem-kobold
description: Hums, and the Crystals hum back.
tier: 2
tags: [hybrid]
diet: {eats: {crystals: 5}, every: 1d}
fusions:
  - {parents: [kobold, elemental]}

rules:
  - {id: crystal-resonance, while: {room: {is: mining}}, modify: {output: {crystals: +20%}, byproduct: {flux: 5%}}}
