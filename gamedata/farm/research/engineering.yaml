- {id: geared-mills, description: Lets you upgrade the Bone Mill., tags: [engineering], tier: 1, points: 100, cost: {dark-coins: 100}}
- id: lightning-rods
  description: Lets you build a Lightning Rod, which turns storms into Energy.
  tags: [engineering]
  tier: 1
  points: 60
  cost: {iron-scraps: 3}
- id: cooling
  description: Teaches you to keep things cold enough for a Blood Bank.
  tags: [engineering]
  tier: 1
  points: 150
  cost: {dark-coins: 200, glass: 5}
- id: automatic-feeders
  description: Your Feeding Troughs refill themselves from the stores each morning.
  tags: [engineering]
  tier: 1
  points: 200
  requires: {researched: geared-mills}
  cost: {dark-coins: 300, iron-scraps: 10}
- {id: meat-farming, description: Opens the Flesh Farm's last upgrade., tags: [engineering], tier: 2, points: 200, cost: {dark-coins: 500, livestock: 2}}
- id: trade-routes
  description: Goblins call daily to swap your surplus Bones for Rotten Wood.
  tags: [engineering]
  tier: 2
  points: 250
  cost: {dark-coins: 800}
- id: deep-cellars
  description: Your stores hold more, and Meat spoils more slowly.
  tags: [engineering]
  tier: 3
  points: 400
  requires: {researched: cooling}
  cost: {dark-coins: 2000, stone: 100}
  rules:
    - {id: cool-and-roomy, modify: {backpack: 100%, spoilage: {meat: -50%}}}
