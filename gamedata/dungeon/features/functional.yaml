- id: storage-expansion
  description: Shelves for more of what the room makes.
  tags: [wooden]
  cost: {crystals: 15, gold: 5}
  requires: {is: [mining, food, treasure, alchemy-lab, ley-line-nexus, soul-well, spawning-pool]}
  rules:
    - {id: more-crystals, while: {is: mining}, modify: {storage: {crystals: 250}}}
    - {id: more-food, while: {is: food}, modify: {storage: {food: 250}}}
    - {id: more-gold, while: {is: treasure}, modify: {storage: {gold: 250}}}
    - {id: more-flux, while: {is: [alchemy-lab, ley-line-nexus]}, modify: {storage: {flux: 250}}}
    - {id: more-essence, while: {is: [soul-well, spawning-pool]}, modify: {storage: {essence: 250}}}

- id: second-storage-expansion  # a room has a feature once, so the second is a feature of its own
  description: As many shelves again.
  tags: [wooden]
  cost: {crystals: 15, gold: 5}
  requires: {is: storage-expansion}
  rules:
    - {id: more-crystals, while: {is: mining}, modify: {storage: {crystals: 250}}}
    - {id: more-food, while: {is: food}, modify: {storage: {food: 250}}}
    - {id: more-gold, while: {is: treasure}, modify: {storage: {gold: 250}}}
    - {id: more-flux, while: {is: [alchemy-lab, ley-line-nexus]}, modify: {storage: {flux: 250}}}
    - {id: more-essence, while: {is: [soul-well, spawning-pool]}, modify: {storage: {essence: 250}}}

- id: efficiency-enchantment
  description: It can't be dispelled, and adds nothing to a room whose other bonuses come to more.
  cost: {flux: 20, essence: 5}
  rules:
    - {id: efficiency-enchantment, modify: {minProduction: +20%}}

- id: fear-ward
  description: Keeps fear from those inside, unless there is too much of it next door.
  tags: [enchanted]
  cost: {flux: 10, gold: 10}
  rules:
    - id: fear-ward
      while: {none: {rooms: adjacent, if: {fear: {atLeast: 3}}}}
      modify: {ward: +2}

- id: corruption-seal
  description: No Corruption comes from here, and nobody here mutates.
  tags: [enchanted]
  cost: {flux: 15}
  rules:
    - id: sealed-in             # far past -100%, so that no bonus brings any back
      modify: {output: {corruption: -1000%}}

    - {id: stifled, while: {is: corrupting}, modify: {production: -50%}}
    - {id: curse-stifled, while: {is: cursed-gold}, modify: {output: {gold: -50%}}}

- id: inhabitant-training-station
  description: Takes a worker's place, and makes the rest better by the day.
  tags: [wooden]
  cost: {gold: 25}
  maxInhabitants: -1
  rules:
    - id: practice
      on: {every: 1d}
      to: {inhabitants: here, if: {stacks: {practised: {below: 5}}}}
      do: [{status: practised}]

    - id: level-up
      on: {every: 1d}
      to: {inhabitants: here, if: {stacks: {practised: {atLeast: 5}}, not: {is: gifted}}, max: 1}
      do:
        - oneOf:
            - do: [{status: diligent}]
            - do: [{status: stout-hearted}]
            - do: [{status: soothing}]

- id: resource-converter
  description: At the throw of a switch the room makes Gold, or a Vault makes Crystals.
  cost: {crystals: 30, flux: 15}
  requires: {altarLevel: {atLeast: 2}}
  rules:
    - {id: make-gold, switch: off, while: {not: {is: treasure}}, modify: {diverts: {gold: 80%}}}
    - {id: make-crystals, switch: off, while: {is: treasure}, modify: {output: {gold: -1000%}, yields: {crystals: 0.8/hour}}}
