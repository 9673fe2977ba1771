# Each is a day on its way, which is how far a Planar Observatory sees.

- id: tailwind
  delay: 1d
  duration: 12h
  rules:
    - {id: tailwind, modify: {production: +25%}}

- id: downpour
  delay: 1d
  duration: 12h
  rules:
    - {id: downpour, modify: {production: -25%}}

- id: arcane-backlash
  delay: 1d
  duration: 6h
  rules:
    - id: arcane-backlash
      to: {rooms: dungeon, is: magic}
      modify: {production: -50%}
