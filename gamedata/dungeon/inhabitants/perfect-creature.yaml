id: perfect-creature
description: Three hybrids, with nothing left to improve.
tier: 3
tags: [hybrid, fighter]
diet: {eats: {food: 4}}
fusions:
  - parents: [hybrid, hybrid, hybrid]
    requires: {is: chimera-forge}

rules:
  - {id: perfection, modify: {efficiency: +100%, fearless: true}}
  - {id: flawless-form, modify: {health: +50%, damage: +50%}}
