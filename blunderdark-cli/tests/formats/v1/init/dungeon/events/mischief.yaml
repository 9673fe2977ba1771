# What Imps get up to: two good, two bad. Each is a day on its way, which is how far a Planar Observatory sees.

- id: stolen-goods
  delay: 1d
  duration: 1h
  rules:
    - {id: stolen-goods, on: start, do: [{gain: {crystals: 20, gold: 5}}]}

- id: revelry
  delay: 1d
  duration: 6h
  rules:
    - {id: revelry, modify: {efficiency: +20%}}

- id: spoiled-stores
  delay: 1d
  duration: 1h
  rules:
    - {id: spoiled-stores, on: start, do: [{lose: {food: 25}}]}

- id: false-alarm               # frightens even the fearless, but no Unique is fooled
  delay: 1d
  duration: 3h
  rules:
    - id: false-alarm
      to: {inhabitants: dungeon, is: working, if: {not: {is: unique}}}
      modify: {terrified: true}
