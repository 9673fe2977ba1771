# Luck, good and bad. Each is a day on its way, which is how far a Planar Observatory sees.

- id: rain
  description: It soaks through to the first floor, and swells the Lakes.
  delay: 1d
  duration: 12h
  rules:
    - {id: rain, to: {rooms: dungeon, if: {depth: {atMost: 1}}}, modify: {output: {food: +10%}}}

- id: rich-seam
  delay: 1d
  duration: 1d
  rules:
    - {id: rich-seam, modify: {output: {crystals: +25%}}}

- id: wanderer
  description: Somebody has walked in from the surface, and will work for a meal.
  delay: 1d
  duration: 1d
  rules:
    - {id: take-in, on: use, cost: {food: 5}, cooldown: 1d, do: [{spawn: basic}]}

- id: underground-lake-found
  delay: 1d
  duration: 1h
  rules:
    - {id: lake-found, on: start, do: [{reach: lake-found}]}

- id: ancient-power-detected
  delay: 1d
  duration: 1h
  rules:
    - {id: ancient-power, on: start, do: [{reach: ancient-power}]}

- id: tribute
  description: The villages pay to be left alone.
  delay: 1d
  duration: 1h
  rules:
    - {id: tribute, on: start, do: [{gain: {gold: 20, food: 40}}]}

- id: wild-surge
  delay: 1d
  duration: 12h
  rules:
    - {id: wild-surge, modify: {production: +50%}}

- id: blight
  delay: 1d
  duration: 1d
  rules:
    - {id: blight, modify: {output: {food: -25%}}}

- id: cave-in
  name: Cave-In
  delay: 1d
  duration: 1h
  rules:
    - id: cave-in
      name: Cave-In
      on: start
      to:                       # a Stone Elemental never makes the mistake that brings a roof down
        rooms: dungeon
        if: {not: {is: altar}, none: {inhabitants: here, is: stone-elemental}}
        max: 1
        random: true
      do: [{damage: 10%}]

# Drawn by Corruption.
- id: haunting
  delay: 1d
  duration: 12h
  rules:
    - {id: haunting, modify: {fear: +1}}

- id: void-rift
  delay: 1d
  duration: 1h
  rules:
    - {id: void-rift, on: start, do: [{invade: void-incursion}]}
