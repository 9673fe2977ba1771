- id: better-feed
  description: A more wholesome diet slows your zombies' decay.
  tags: [biology]
  tier: 1
  points: 60
  cost: {dark-coins: 80}
  rules:
    - {id: wholesome, modify: {decay: -20%}}
- id: improved-fertilizers
  description: Bone Meal and Corpse Dust do more for the quality of a crop.
  tags: [biology]
  tier: 1
  points: 100
  cost: {dark-coins: 100, bone-meal: 5}
  rules:
    - {id: richer, to: {is: [bone-meal, corpse-dust]}, modify: {score: 5}}
- id: intermediate-zombies
  description: Gives your common and rare zombies more health.
  tags: [biology]
  tier: 1
  points: 150
  requires: {researched: better-feed}
  cost: {dark-coins: 200}
  rules:
    - {id: sturdier, to: {is: [common, rare]}, modify: {health: 10%}}
- id: elite-zombies
  description: Makes epic and legendary zombies harder still to put down.
  tags: [biology]
  tier: 2
  points: 300
  requires: {researched: intermediate-zombies}
  cost: {dark-coins: 1000, soul-fragment: 5}
  rules:
    - {id: sturdier, to: {is: [epic, legendary]}, modify: {health: 10%}}
- id: zombie-fusion
  description: Lets you join a pair of zombies into one that betters both.
  tags: [biology]
  tier: 2
  points: 300
  requires: {built: mutation-lab}
  cost: {dark-coins: 500, soul-fragment: 3}
- id: giant-strain
  description: Puts Giant Seeds in the shop, for those who think big.
  tags: [biology]
  tier: 3
  points: 600
  requires: {researched: elite-zombies, level: {atLeast: 35}}
  cost: {dark-coins: 5000, ancient-tome: 3}
- id: hound-strain
  description: Turns a Hound Specimen into a supply of Hound Seeds at the shop.
  tags: [biology]
  tier: 2
  points: 150
  cost: {dark-coins: 400, hound-specimen: 1}
- id: spider-strain
  description: Study a Spider Specimen, and the shop will sell you Spider Seeds.
  tags: [biology]
  tier: 2
  points: 300
  cost: {dark-coins: 1200, spider-specimen: 1}
- id: atomic-strain
  description: A dose of radiation makes your legendary zombies mightier.
  tags: [biology]
  tier: 3
  points: 600
  requires: {built: military-base}
  cost: {dark-coins: 10000, radioactive-waste: 30, irradiated-metal: 10}
  rules:
    - {id: ultimate-zombies, to: {is: legendary}, modify: {might: 20%}}
