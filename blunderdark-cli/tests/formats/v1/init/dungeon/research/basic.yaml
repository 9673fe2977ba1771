- id: improved-mining
  description: Sharper picks in every Mine.
  tags: [basic]
  cost: {research: 100}
  rules:
    - {id: improved-mining, modify: {output: {crystals: +20%}}}

- id: advanced-farming
  description: Compost, and knowing when to pick.
  tags: [basic]
  cost: {research: 200}
  requires: {researched: improved-mining}
  rules:
    - {id: advanced-farming, modify: {output: {food: +20%}}}

- id: efficient-construction
  description: Measure twice, dig once.
  tags: [basic]
  cost: {research: 400}
  requires: {researched: advanced-farming}
  rules:
    - {id: efficient-construction, modify: {buildCost: -10%, buildSpeed: +25%}}
