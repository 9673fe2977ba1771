# Each comes only to a dungeon of its own sort.

- id: holy-knight
  tags: [holy]
  combat: {health: 34, attack: 9, defense: 5, speed: 4}
  weights: [{weight: 3, if: {stock: {corruption: {above: 50}}}}]
  ransom: {gold: 45}
  bane: {is: undead, damage: +100%}

- id: treasure-hunter
  tags: [thief]
  combat: {health: 20, attack: 7, defense: 2, speed: 9}
  weights: [{weight: 5, if: {any: [{stock: {gold: {above: 1000}}}, {stock: {wealth: {atLeast: 50}}}]}}]
  ransom: {gold: 30}
  tracks: true
  disarms: 25%
  steals: {gold: 25}

- id: arcane-inquisitor
  tags: [caster]
  combat: {health: 26, attack: 9, defense: 3, speed: 5}
  weights: [{weight: 5, if: {stock: {knowledge: {atLeast: 50}}}}]
  ransom: {gold: 45}
  bane: {is: magic, damage: +50%}
  steals: {flux: 10}
  destroys: enchanted
