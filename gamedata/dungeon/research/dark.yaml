- id: necromancy-mastery
  description: Better joints and clearer orders.
  tags: [dark]
  cost: {research: 100}
  requires:
    some: {rooms: dungeon, is: forbidden-tomes, if: {is: working}}
    stock: {corruption: {above: 0}}
  rules:
    - id: necromancy-mastery
      to: {inhabitants: dungeon, is: undead}
      modify: {efficiency: +20%}

- id: forbidden-knowledge
  description: Pages that can be read only when the air is foul enough.
  tags: [dark]
  cost: {research: 100}
  requires: {stock: {corruption: {above: 50}}}
  rules:
    - id: forbidden-knowledge
      to: {rooms: dungeon, is: dark}
      modify: {production: +20%}

- id: demon-binding
  description: Contracts with no loopholes. It takes a Summoning Circle to study them.
  tags: [dark]
  cost: {research: 400}
  requires:
    researched: blood-magic
    all:
      - some: {rooms: dungeon, is: forbidden-tomes, if: {is: working}}
      - some: {rooms: dungeon, is: summoning-circle, if: {is: working}}
    stock: {corruption: {above: 0}}
  rules:
    - {id: willing-servants, to: {inhabitants: dungeon, is: demonic}, modify: {efficiency: +20%, loyalty: +25%}}
    - {id: willing-soldiers, to: {inhabitants: dungeon, is: demonic}, modify: {attack: +2}}

- id: flesh-crafting
  description: What a Torture Chamber teaches about bodies, put to use.
  tags: [dark]
  cost: {research: 800}
  requires:
    all:
      - some: {rooms: dungeon, is: forbidden-tomes, if: {is: working}}
      - some: {rooms: dungeon, is: torture-chamber, if: {is: working}}
    stock: {corruption: {above: 50}}
  rules:
    - {id: flesh-crafting, to: {inhabitants: dungeon}, modify: {health: +25%}}
