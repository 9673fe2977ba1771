- {id: iron-walls, tags: [military], tier: 2, points: 200, cost: {dark-coins: 400, iron-scraps: 10}}
- id: drill-manuals
  tags: [military]
  tier: 1
  points: 100
  cost: {dark-coins: 150}
  rules:
    - {id: by-the-book, modify: {learning: 25%}}
- id: whetstones
  tags: [military]
  tier: 1
  points: 120
  cost: {dark-coins: 200, stone: 20}
  rules:
    - {id: keener, to: {is: rusty-sword}, modify: {attack: 10%}}
- {id: steel-traps, tags: [military], tier: 1, points: 100, cost: {dark-coins: 200, iron-scraps: 5}}
- id: advanced-tactics
  tags: [military]
  tier: 2
  points: 400
  requires: {researched: drill-manuals}
  cost: {dark-coins: 2000, ancient-tome: 2}
  rules:
    - {id: one-more, modify: {waveSize: 1}}
- {id: plague-catapults, tags: [military], tier: 3, points: 500, requires: {researched: advanced-tactics}, cost: {dark-coins: 4000, dark-wood: 10}}
