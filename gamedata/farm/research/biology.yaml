- id: better-feed
  tags: [biology]
  tier: 1
  points: 60
  cost: {dark-coins: 80}
  rules:
    - {id: wholesome, modify: {decay: -20%}}
- id: improved-fertilizers
  tags: [biology]
  tier: 1
  points: 100
  cost: {dark-coins: 100, bone-meal: 5}
  rules:
    - {id: richer, to: {is: [bone-meal, corpse-dust]}, modify: {score: 5}}
- id: intermediate-zombies
  tags: [biology]
  tier: 1
  points: 150
  requires: {researched: better-feed}
  cost: {dark-coins: 200}
  rules:
    - {id: sturdier, to: {is: [common, rare]}, modify: {health: 10%}}
- id: elite-zombies
  tags: [biology]
  tier: 2
  points: 300
  requires: {researched: intermediate-zombies}
  cost: {dark-coins: 1000, soul-fragment: 5}
  rules:
    - {id: sturdier, to: {is: [epic, legendary]}, modify: {health: 10%}}
- id: zombie-fusion
  tags: [biology]
  tier: 2
  points: 300
  requires: {built: mutation-lab}
  cost: {dark-coins: 500, soul-fragment: 3}
- id: giant-strain
  tags: [biology]
  tier: 3
  points: 600
  requires: {researched: elite-zombies, level: {atLeast: 35}}
  cost: {dark-coins: 5000, ancient-tome: 3}
- {id: hound-strain, tags: [biology], tier: 2, points: 150, cost: {dark-coins: 400, hound-specimen: 1}}
- {id: spider-strain, tags: [biology], tier: 2, points: 300, cost: {dark-coins: 1200, spider-specimen: 1}}
- id: atomic-strain
  tags: [biology]
  tier: 3
  points: 600
  requires: {built: military-base}
  cost: {dark-coins: 10000, radioactive-waste: 30, irradiated-metal: 10}
  rules:
    - {id: ultimate-zombies, to: {is: legendary}, modify: {might: 20%}}
