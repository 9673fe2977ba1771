- id: rare-merchant
  description: Drawn by a Dragon's Hoard, with goods that no pedlar carries.
  delay: 1d
  duration: 1d
  rules:
    - {id: buy-rare-essence, on: use, cost: {gold: 100}, cooldown: 1d, do: [{gain: {essence: 20}}]}
    - {id: buy-legendary-weapons, on: use, cost: {gold: 400}, cooldown: 1d, do: [{gain: {legendary-weapons: 1}}]}
