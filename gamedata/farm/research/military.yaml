- id: iron-walls
  description: Lets you build Iron Walls, the strongest that a farm can have.
  tags: [military]
  tier: 2
  points: 200
  cost: {dark-coins: 400, iron-scraps: 10}
- id: drill-manuals
  description: Your zombies learn faster from training, though none of them can read.
  tags: [military]
  tier: 1
  points: 100
  cost: {dark-coins: 150}
  rules:
    - {id: by-the-book, modify: {learning: 25%}}
- id: whetstones
  description: A zombie with a Rusty Sword hits harder once someone sharpens it.
  tags: [military]
  tier: 1
  points: 120
  cost: {dark-coins: 200, stone: 20}
  rules:
    - {id: keener, to: {is: rusty-sword}, modify: {attack: 10%}}
- id: steel-traps
  description: Lets you set Steel Traps, which maim and stun raiders.
  tags: [military]
  tier: 1
  points: 100
  cost: {dark-coins: 200, iron-scraps: 5}
- id: advanced-tactics
  description: Lets you send a larger wave into battle.
  tags: [military]
  tier: 2
  points: 400
  requires: {researched: drill-manuals}
  cost: {dark-coins: 2000, ancient-tome: 2}
  rules:
    - {id: one-more, modify: {waveSize: 1}}
- id: plague-catapults
  description: Lets you hurl Corpse Parts in battle, to blast and infect the foe.
  tags: [military]
  tier: 3
  points: 500
  requires: {researched: advanced-tactics}
  cost: {dark-coins: 4000, dark-wood: 10}
