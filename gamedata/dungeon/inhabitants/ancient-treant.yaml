id: ancient-treant
description: Feeds, cleanses and calms the whole dungeon from the one room where it takes root.
tier: 3
tags: [unique, ruler, living, good, nature, light, fighter]
cost: {food: 200, essence: 100}
requires:
  reached: treant-awakened
  none: {inhabitants: dungeon, is: ancient-treant}
combat: {health: 150, attack: 12, defense: 10, speed: 1}
diet: {eats: {food: 4}}

# Its gifts come in two halves. A sapling or a Scared Treant gives only the first, and a Hungry one is dormant and
# gives neither. Water nearby gives each half again.
rules:
  - {id: slow-growth, on: start, do: [{status: sapling}]}
  - {id: immobile, while: {some: {rooms: here}}, modify: {immobile: true}}

  - id: forest-lord
    while: {not: {is: hungry}}
    to: {rooms: dungeon}
    modify: {output: {food: +50%}, fear: -1}

  - id: harmony-aura
    while: {not: {is: [hungry, scared, sapling]}}
    to: {rooms: dungeon}
    modify: {output: {food: +50%}, fear: -2}

  - id: watered-roots
    while: {not: {is: hungry}, some: {rooms: nearby, is: water, if: {is: working}}}
    to: {rooms: dungeon}
    modify: {output: {food: +50%}, fear: -1}

  - id: watered-crown
    while: {not: {is: [hungry, scared, sapling]}, some: {rooms: nearby, is: water, if: {is: working}}}
    to: {rooms: dungeon}
    modify: {output: {food: +50%}, fear: -2}

  - id: corruption-cleanser
    on: {every: 1h}
    paced: true
    while: {not: {is: hungry}}
    do:
      - oneOf:                  # just one of these is open at a time
          - {if: {is: [scared, sapling], none: {rooms: nearby, is: water, if: {is: working}}}, do: [{lose: {corruption: 5}}]}
          - {if: {is: [scared, sapling], some: {rooms: nearby, is: water, if: {is: working}}}, do: [{lose: {corruption: 10}}]}
          - {if: {not: {is: [scared, sapling]}, none: {rooms: nearby, is: water, if: {is: working}}}, do: [{lose: {corruption: 10}}]}
          - {if: {not: {is: [scared, sapling]}, some: {rooms: nearby, is: water, if: {is: working}}}, do: [{lose: {corruption: 20}}]}

  - id: heart-of-the-floor
    while: {not: {is: hungry}, some: {rooms: here}, offCentre: {atMost: 3}}
    to: {rooms: floor}
    modify: {production: +10%}

  - id: blossom
    on: {every: 1d}
    while: {season: growth, not: {is: hungry}}
    do:
      - oneOf:
          - {if: {pace: brisk}, do: [{make: {essence: 1}}]}
          - {if: {not: {pace: brisk}}, do: [{make: {essence: 0.25}}]}
  - id: windfall
    on: {every: 1d}
    while: {season: harvest, not: {is: hungry}}
    do:
      - oneOf:
          - {if: {pace: brisk}, do: [{make: {food: 50}}]}
          - {if: {not: {pace: brisk}}, do: [{make: {food: 5}}]}
  - {id: evergreen, on: {every: 1d}, while: {season: darkness, not: {is: hungry}}, do: [{gain: {harmony: 1}}]}
  - id: lightning-rod
    on: {every: 1d}
    while: {season: storms, not: {is: hungry}}
    do:
      - oneOf:
          - {if: {pace: brisk}, do: [{make: {flux: 20}}]}
          - {if: {not: {pace: brisk}}, do: [{make: {flux: 2}}]}

  - id: poisoned-soil
    while: {stock: {corruption: {above: 50}}}
    modify: {efficiency: -50%}

whenScared:
  - {id: deep-roots, on: start, do: [{status: deep-rooted}]}

whenHungry:
  - {id: dormant, modify: {offDuty: true}}
