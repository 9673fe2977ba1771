- id: near-the-surface
  to: {rooms: dungeon, if: {depth: {atMost: 1}}}
  modify: {output: {food: +20%, corruption: -10%}}

# What a whole floor gives its rooms is in terrains/. These count once, however many rooms there are.
- id: dazzling-caves
  on: {every: 1d}
  while: {some: {rooms: dungeon, is: crystal-cave, if: {is: working}}}
  do: [{gain: {wealth: 0.75}}]

- id: hell-stirs
  on: {every: 1d}
  while: {some: {rooms: dungeon, is: corrupted-hellscape, if: {is: working}}}
  chance: 5%
  do: [{event: demon-spawn}]

- id: the-deep-stirs
  on: {every: 1d}
  while: {some: {rooms: dungeon, is: [abyssal-floor, primordial-abyss], if: {is: working}}}
  chance: 10%
  do:
    - oneOf:
        - do: [{event: deep-stray}]
        - do: [{event: underground-civilization}]
        - {if: {some: {rooms: dungeon, is: primordial-abyss, if: {is: working}}}, do: [{event: ancient-artifact}]}

- id: call-of-the-abyss
  while: {some: {rooms: dungeon, is: primordial-abyss, if: {is: working}}}
  for: unique
  modify: {recruitCost: -25%}

- id: extreme-danger
  while: {floors: {atLeast: 10}}
  modify: {foeStrength: +10%}
