- id: creature-breeding
  description: Warmer water and better feed.
  tags: [biological]
  cost: {research: 100}
  rules:
    - {id: creature-breeding, to: {rooms: dungeon, is: breeding}, modify: {production: +25%}}

- id: mutation-studies
  description: Every mutation is good for something.
  tags: [biological]
  cost: {research: 200}
  requires: {researched: creature-breeding}
  rules:
    - {id: mutation-studies, to: {inhabitants: dungeon, is: mutant}, modify: {efficiency: +15%}}

- id: hybrid-creation
  description: The halves of a hybrid learn to agree.
  tags: [biological]
  cost: {research: 400}
  requires: {researched: mutation-studies}
  rules:
    - {id: hybrid-creation, to: {inhabitants: dungeon, is: hybrid}, modify: {efficiency: +20%}}

- id: evolution-acceleration
  description: Generations in an afternoon.
  tags: [biological]
  cost: {research: 800}
  requires: {researched: hybrid-creation}
  rules:
    - {id: faster-broods, to: {rooms: dungeon, is: breeding}, modify: {production: +50%}}
    - {id: faster-fusions, to: {rooms: dungeon, is: breeding}, modify: {fusionSpeed: +100%}}
