- id: necromancy-mastery
  description: Better joints and clearer orders.
  cost: {research: 100}
  requires:
    some: {rooms: dungeon, is: forbidden-tomes}
    stock: {corruption: {above: 0}}
  rules:
    - id: necromancy-mastery
      to: {inhabitants: dungeon, is: undead}
      modify: {efficiency: +20%}

- id: forbidden-knowledge
  description: Pages that can be read only when the air is foul enough.
  cost: {research: 100}
  requires: {stock: {corruption: {above: 50}}}
  rules:
    - id: forbidden-knowledge
      to: {rooms: dungeon, is: dark}
      modify: {production: +20%}
