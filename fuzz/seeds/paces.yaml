paces:
  - {id: brisk, forOldFiles: true}
  - id: standard
    default: true
    slowdown: 24
    meals: 200%
    start: {gold: 50}
    rules:
      - {id: upkeep, on: {every: 1d}, per: {rooms: dungeon}, cost: {gold: 0.5}, do: [{gain: {food: 1}}]}
rooms:
  gold-mine:
    rules:
      windfall: {on: {every: 1h}, paced: true, do: [{gain: {gold: 5}}]}
      rush: {if: {pace: brisk}, modify: {production: +10%}}
