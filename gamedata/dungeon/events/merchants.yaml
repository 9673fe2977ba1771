- id: caravan-sighted
  description: A merchant is a day away.
  delay: 4d
  delaySpread: 4d
  duration: 1d
  rules:
    - {id: caravan-nears, on: start, do: [{event: merchant}]}

# A lot sells for 10 Gold, 5 more at Harvest and 2.5 more with High Wealth. Food sells for 5 less except at the
# brisk pace, since it is the one thing that is easy to grow. A lot costs 50, so no round trip pays, even through a Vault.
- id: merchant
  description: Trades for a day, and makes one special offer.
  delay: 1d
  duration: 1d
  rules:
    - id: special-offer
      on: start
      do:
        - oneOf:
            - do: [{event: discount-day}]
            - do: [{event: blueprint-sale}]
            - do: [{event: master-builder}]
            - do: [{event: rare-materials}]

    - id: sell-crystals
      on: use
      cost: {crystals: 100}
      do:
        - gain: {gold: 10}
        - oneOf: [{if: {season: harvest}, do: [{gain: {gold: 5}}]}]
        - oneOf: [{if: {stock: {wealth: {atLeast: 50}}}, do: [{gain: {gold: 2.5}}]}]

    - id: sell-food
      on: use
      cost: {food: 100}
      do:
        - gain: {gold: 5}
        - oneOf: [{if: {pace: brisk}, do: [{gain: {gold: 5}}]}]
        - oneOf: [{if: {season: harvest}, do: [{gain: {gold: 5}}]}]
        - oneOf: [{if: {stock: {wealth: {atLeast: 50}}}, do: [{gain: {gold: 2.5}}]}]

    - id: sell-flux
      on: use
      cost: {flux: 50}
      do:
        - gain: {gold: 10}
        - oneOf: [{if: {season: harvest}, do: [{gain: {gold: 5}}]}]
        - oneOf: [{if: {stock: {wealth: {atLeast: 50}}}, do: [{gain: {gold: 2.5}}]}]

    - {id: buy-crystals, on: use, cost: {gold: 50}, do: [{gain: {crystals: 100}}]}
    - {id: buy-food, on: use, cost: {gold: 50}, do: [{gain: {food: 100}}]}
    - {id: buy-flux, on: use, cost: {gold: 50}, do: [{gain: {flux: 50}}]}

    - id: buy-essence           # kept under the counter for the rich
      on: use
      while: {stock: {wealth: {atLeast: 50}}}
      cost: {gold: 100}
      cooldown: 1d
      do: [{gain: {essence: 10}}]

    - {id: hire-a-guard, on: use, while: {phase: day}, cost: {gold: 40}, cooldown: 1d, do: [{spawn: orc}]}

# The four offers. Each is good for one room.
- id: discount-day
  delay: 1m
  duration: 1d
  rules:
    - {id: discount-day, modify: {buildCost: -30%}}
    - {id: taken-up, name: Offer Taken Up, on: build, do: [{end: discount-day}]}

- id: blueprint-sale
  delay: 1m
  duration: 1d
  rules:
    - {id: buy-blueprint, on: use, cost: {gold: 50}, cooldown: 1d, do: [{discover: blueprint}]}

- id: master-builder
  delay: 1m
  duration: 1d
  rules:
    - {id: master-builder, modify: {buildSpeed: +100%}}
    - {id: taken-up, name: Offer Taken Up, on: build, do: [{end: master-builder}]}

- id: rare-materials
  delay: 1m
  duration: 1d
  rules:
    - {id: rare-materials, modify: {roomLimit: +1}}
    - {id: only-one-throne, for: throne-room, modify: {roomLimit: -1}}
    - {id: taken-up, name: Offer Taken Up, on: build, do: [{end: rare-materials}]}
