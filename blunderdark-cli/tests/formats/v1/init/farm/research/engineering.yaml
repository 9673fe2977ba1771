- {id: geared-mills, tags: [engineering], tier: 1, points: 100, cost: {dark-coins: 100}}
- {id: lightning-rods, tags: [engineering], tier: 1, points: 60, cost: {iron-scraps: 3}}
- {id: cooling, tags: [engineering], tier: 1, points: 150, cost: {dark-coins: 200, glass: 5}}
- {id: automatic-feeders, tags: [engineering], tier: 1, points: 200, requires: {researched: geared-mills}, cost: {dark-coins: 300, iron-scraps: 10}}
- {id: meat-farming, tags: [engineering], tier: 2, points: 200, cost: {dark-coins: 500, livestock: 2}}
- {id: trade-routes, tags: [engineering], tier: 2, points: 250, cost: {dark-coins: 800}}
- id: deep-cellars
  tags: [engineering]
  tier: 3
  points: 400
  requires: {researched: cooling}
  cost: {dark-coins: 2000, stone: 100}
  rules:
    - {id: cool-and-roomy, modify: {backpack: 100%, spoilage: {meat: -50%}}}
