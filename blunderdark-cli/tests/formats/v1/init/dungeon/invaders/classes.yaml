# The six classes of a mixed party. High Corruption, Wealth and Knowledge each draw more of their own enemies.

- id: warrior
  description: Slow and tough. Walks through traps.
  combat: {health: 30, attack: 8, defense: 5, speed: 3}
  weights: [{weight: 6}]
  ransom: {gold: 25}
  bashes: 50%

- id: rogue
  description: Quick and frail. Disarms traps and fills its pockets.
  tags: [thief]
  combat: {health: 16, attack: 7, defense: 2, speed: 8}
  weights:
    - weight: 4
    - {weight: 12, if: {any: [{stock: {gold: {above: 1000}}}, {stock: {wealth: {atLeast: 50}}}]}}
  ransom: {gold: 20}
  disarms: 50%
  steals: {gold: 10}

- id: mage
  description: Strikes from afar, and unpicks enchantments.
  tags: [caster]
  combat: {health: 20, attack: 11, defense: 1, speed: 5}
  weights: [{weight: 3}, {weight: 12, if: {stock: {knowledge: {atLeast: 50}}}}]
  ransom: {gold: 40}
  magic: true
  ranged: true
  destroys: enchanted

- id: cleric
  description: Heals the others, and hates the undead.
  tags: [caster, holy]
  combat: {health: 22, attack: 5, defense: 3, speed: 4}
  weights: [{weight: 3}, {weight: 8, if: {stock: {corruption: {above: 50}}}}]
  ransom: {gold: 35}
  magic: true
  heals: 5
  bane: {is: undead, damage: +50%}

- id: ranger
  description: Finds hidden ways, and knows where a beast is soft.
  combat: {health: 22, attack: 8, defense: 2, speed: 7}
  weights: [{weight: 3}]
  ransom: {gold: 30}
  ranged: true
  tracks: true
  bane: {is: beast, damage: +50%}

- id: paladin
  description: Fears nothing, and burns Corruption out of each room that it takes.
  tags: [holy]
  combat: {health: 40, attack: 11, defense: 6, speed: 4}
  weights: [{weight: 1}, {weight: 8, if: {stock: {corruption: {above: 50}}}}]
  ransom: {gold: 50}
  fearless: true
  bane: {is: [dark, demonic], damage: +25%}
  steals: {corruption: 5}
