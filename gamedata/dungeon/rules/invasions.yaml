# What every invasion brings. Loot and prisoners are in warfare.yaml.

- id: night-raiders
  while: {phase: night}
  modify: {foeStrength: +20%}

# Held
- id: brutal-defense
  on: held
  while: {outcome: slain}
  do: [{gain: {terror: 10}}, {lose: {harmony: 5}}]

- id: efficient-defense
  on: held
  while: {all: [{outcome: flawless}, {outcome: [slain, routed]}]}
  do: [{gain: {terror: 10}}, {lose: {harmony: 5}}, {reach: flawless-defense}]

- id: looted-equipment
  on: held
  while: {outcome: [slain, routed], not: {outcome: unopposed}}
  do:
    - oneOf:
        - do: [{gain: {weapons: 1}}]
        - do: [{gain: {armor-sets: 1}}]
        - do: [{gain: {worker-tools: 1}}]

- {id: morale-boost, on: held, to: {inhabitants: dungeon}, do: [{status: triumphant}]}

- id: hero-slayers
  while: {reached: hero-slain}
  modify: {attackBonus: +10%}

# Lost
- {id: shaken-faith, on: lost, do: [{lose: {harmony: 20}}]}

- id: easily-defeated
  on: lost
  while: {outcome: [unopposed, surrendered]}
  do: [{lose: {terror: 20}}]

# Prisoners. The other fates need a room.
- id: execute
  on: use
  prisoner: true
  do: [{gain: {corruption: 5, terror: 2, executions: 1}}, {lose: {harmony: 1}}]

- {id: ransom, on: use, prisoner: true, do: [ransom]}

# The Crusade
- id: call-to-crusade
  on: {every: 1d}
  while:
    stock: {truce-days: {atMost: 0}}
    any: [{stock: {corruption: {atLeast: 200}}}, {stock: {executions: {atLeast: 10}}}]
  do: [{invade: crusade}]

- {id: truce-runs-out, on: {every: 1d}, do: [{lose: {truce-days: 1}}]}
