# A new room and a new creature, with no Rust.
rooms:
  - id: bat-roost
    description: Coins turn up in the droppings, and nobody asks why.
    tags: [roost]
    shape: 2x2
    cost: {crystals: 20}
    maxInhabitants: 2
    produces: {gold: 3/hour}

inhabitants:
  - id: cave-bat
    description: Keen in a roost, and keener after dark.
    cost: {food: 10}
    diet: {eats: {food: 0.5}}
    rules:
      - id: at-home
        while: {room: {is: roost}}
        modify: {efficiency: +50%}
