# These have no weights, so they come only at the head of their own kind of invasion.

- id: hero
  plural: Heroes
  description: Has a magic sword, a blessing and a ballad.
  tags: [holy]
  combat: {health: 120, attack: 18, defense: 7, speed: 7}
  ransom: {gold: 50}
  magic: true
  fearless: true
  fear: 3
  bashes: 50%

- id: rival-lord
  tags: [caster]
  combat: {health: 90, attack: 15, defense: 5, speed: 6}
  ransom: {gold: 50}
  magic: true
  fearless: true
  fear: 3

- id: demon-hunter
  combat: {health: 45, attack: 12, defense: 4, speed: 7}
  ransom: {gold: 50}
  ranged: true
  fearless: true
  bane: {is: demonic, damage: +100%}

- id: monster-slayer
  combat: {health: 55, attack: 14, defense: 5, speed: 5}
  ransom: {gold: 50}
  tracks: true
  fearless: true
  bane: {is: [unique, beast], damage: +100%}

- id: primordial-titan
  combat: {health: 400, attack: 24, defense: 8, speed: 2}
  ransom: {gold: 50}
  fearless: true
  fear: 5
  bashes: 75%

- id: void-stalker
  combat: {health: 60, attack: 13, defense: 3, speed: 6}
  ransom: {gold: 20}
  magic: true
  fearless: true
  fear: 4
  steals: {flux: 20}

- id: rebel-demon
  combat: {health: 80, attack: 18, defense: 8, speed: 6}
  ransom: {gold: 20}
  fearless: true
  fear: 4
