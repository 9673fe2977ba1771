# Growth
- id: season-of-growth
  while: {season: growth}
  modify: {output: {food: +50%}, recruitCost: -25%}

- id: rising-sap
  while: {season: growth}
  to: {inhabitants: dungeon, is: nature}
  modify: {efficiency: +40%}

- id: planting-time
  while: {season: growth}
  for: food
  modify: {buildCost: -25%}

# Harvest
- id: season-of-harvest
  while: {season: harvest}
  modify: {production: +20%, buildCost: -10%}

# Darkness
- id: season-of-darkness
  while: {season: darkness}
  modify: {output: {corruption: +100%}}

- id: long-shadows
  while: {season: darkness}
  to: {inhabitants: dungeon, is: dark}
  modify: {efficiency: +50%}

- id: dark-foundations
  while: {season: darkness}
  for: [dark, corrupting]
  modify: {buildCost: -25%}

# Storms
- id: season-of-storms
  while: {season: storms}
  modify: {output: {flux: +80%}}

- id: charged-air
  while: {season: storms}
  for: magic
  modify: {buildCost: -20%}

- id: wild-weather
  on: {every: 1d}
  while: {season: storms}
  chance: 50%
  do:
    - oneOf:
        - do: [{event: tailwind}]
        - do: [{event: downpour}]

- id: unstable-magic            # the price of the discount
  on: {every: 1d}
  while: {season: storms, some: {rooms: dungeon, is: magic}}
  chance: 25%
  do: [{event: arcane-backlash}]

# Visitors of the seasons. Except at the brisk pace, nobody has heard of the dungeon by its first Harvest.
- id: harvest-fair
  on: {every: 1d}
  while: {season: harvest, any: [{pace: brisk}, {day: {above: 21}}]}
  chance: 20%
  do: [{event: merchant}]

- id: harvest-dues
  on: {every: 1d}
  while: {season: harvest, any: [{pace: brisk}, {day: {above: 21}}]}
  chance: 15%
  do: [{event: tribute}]

- id: dark-omens
  while: {season: darkness}
  modify: {foeStrength: +10%}

- id: call-a-dark-champion
  on: use
  while: {season: darkness}
  cost: {gold: 150, corruption: 50, essence: 25}
  cooldown: 7d
  do: [{spawn: death-knight}]
