id: standard
description: The game as it is meant to be played. Everything is scarce, and a dungeon that is not defended is lost.
default: true
slowdown: 125                   # a Mine makes 0.96 Crystals a day
meals: 500%                     # a Goblin eats 0.96 Food a day
start: {gold: 0}
rules:
  - id: upkeep
    on: {every: 1d}
    per: {rooms: dungeon, if: {not: {is: altar}}}
    cost: {crystals: 0.3}
    to: {rooms: dungeon, if: {not: {is: altar}}, max: 3, random: true}
    else: [{plunder: {crystals: 100%, solvent-days: 100%}}, {damage: 5%}]
  - id: haulage                 # the deep floors are hard to reach
    on: {every: 1d}
    while: {some: {rooms: dungeon, if: {depth: {atLeast: 7}}}}
    per: {rooms: dungeon, if: {depth: {atLeast: 7}}}
    cost: {crystals: 0.5}
    else: [{plunder: {crystals: 100%, solvent-days: 100%}}]
  # A Converter gives 80% of the value, where a Gold is worth eight Food or two of anything else.
  - {id: gold-is-dear, to: {rooms: dungeon, is: resource-converter}, modify: {exchange: -50%}}
  - {id: food-is-cheap, to: {rooms: dungeon, is: resource-converter, if: {is: food}}, modify: {exchange: -37.5%}}
  # These three keep Tier 2 out of the first weeks, and Tier 3 for the late game.
  - id: humble-beginnings
    while: {altarLevel: {below: 2}}
    to: {rooms: dungeon}
    modify: {output: {research: -70%}}
  - {id: dear-blueprints, while: {altarLevel: {below: 2}}, for: blueprint, modify: {researchCost: +100%}}
  - {id: great-works, for: tier-3, modify: {groundwork: 30d}}
  - {id: slow-fusion, to: {rooms: dungeon, is: breeding}, modify: {fusionSpeed: -50%}}
  - id: corruption-fades
    on: {every: 1d}
    while: {stock: {corruption: {above: 50}}}
    do: [{plunder: {corruption: 1%}}]
  - id: feast
    on: use
    cost: {food: 200}
    cooldown: 7d
    to: {inhabitants: dungeon}
    do: [{gain: {harmony: 2}}, {status: triumphant}]
  # Success brings harder fights, and a defeat starts the count again.
  - {id: renown-grows, on: held, while: {not: {outcome: unscheduled}}, do: [{gain: {renown: 1}}]}
  - {id: renown-fades, on: lost, do: [{plunder: {renown: 100%}}]}
  - {id: renown-draws-champions, perStock: {of: renown, max: 40}, modify: {foeStrength: +40%}}
  - {id: great-works-draw-champions, per: {rooms: dungeon, is: tier-3}, modify: {foeStrength: +25%}}
  # A maze behind a Watchtower would otherwise hold for ever with nobody in it.
  - {id: maze-surveyed, on: held, while: {outcome: outlasted}, do: [{gain: {surveys: 1}}]}
  - {id: maps-lost, on: held, while: {outcome: [slain, routed]}, do: [{plunder: {surveys: 100%}}]}
  # Five lose the game: see milestones/defeats.yaml.
  - {id: disgraced, on: lost, do: [{gain: {disgrace: 1}}]}
  - {id: redeemed, on: held, while: {not: {outcome: unscheduled}}, do: [{lose: {disgrace: 1}}]}
