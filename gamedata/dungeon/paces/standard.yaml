id: standard
description: The game as it is meant to be played. Everything is scarce, and a dungeon that is not defended is lost.
default: true
slowdown: 80                    # a Mine makes 1.5 Crystals a day
meals: 400%                     # a Goblin eats 1.2 Food a day
start: {gold: 0}
rules:
  - id: upkeep
    on: {every: 1d}
    per: {rooms: dungeon, if: {not: {is: altar}}}
    cost: {crystals: 0.5}
    to: {rooms: dungeon, if: {not: {is: altar}}, max: 1, random: true}
    else: [{damage: 5%}, {plunder: {solvent-days: 100%}}]
  - id: haulage                 # the deep floors are hard to reach
    on: {every: 1d}
    per: {rooms: dungeon, if: {depth: {atLeast: 7}}}
    cost: {crystals: 1}
    else: [{plunder: {solvent-days: 100%}}]
  # A Converter gives 80% of the value, where a Gold is worth eight Food or two of anything else.
  - {id: gold-is-dear, to: {rooms: dungeon, is: resource-converter}, modify: {exchange: -50%}}
  - {id: food-is-cheap, to: {rooms: dungeon, is: resource-converter, if: {is: food}}, modify: {exchange: -37.5%}}
  - {id: slow-fusion, to: {rooms: dungeon, is: breeding}, modify: {fusionSpeed: -50%}}
  - id: corruption-fades
    on: {every: 1d}
    while: {stock: {corruption: {above: 50}}}
    do: [{plunder: {corruption: 1%}}]
  - id: fame-draws-champions
    perStock: {of: defenses, max: 20}
    modify: {foeStrength: +2%}
  # Five lose the game: see milestones/defeats.yaml.
  - {id: disgraced, on: lost, do: [{gain: {disgrace: 1}}]}
  - {id: redeemed, on: held, while: {not: {outcome: unscheduled}}, do: [{lose: {disgrace: 1}}]}
