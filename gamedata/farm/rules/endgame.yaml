- {id: prestige-gains, perPrestige: true, to: {is: [target, dungeon, errand, debris, gathering]}, modify: {gains: 5%}}
- {id: prestige-work, perPrestige: true, to: {is: producer}, modify: {work: 5%}}

- {id: rating-happy, to: {if: {all: [{zombies: {is: happy, atLeast: 10}}, {zombies: {if: {not: {is: [happy, stored]}}, atMost: 0}}]}}, modify: {rating: 25%}}
- {id: rating-tidy, to: {if: {ground: {corpse: {atMost: 0}}, buildings: {is: damaged, atMost: 0}}}, modify: {rating: 15%}}
- {id: rating-decorated, to: {if: {reached: decorator}}, modify: {rating: 15%}}
- {id: rating-built, to: {if: {reached: architect}}, modify: {rating: 25%}}
- {id: rating-land, to: {if: {owns: wasteland-expanse}}, modify: {rating: 20%}}
- id: a-happy-day
  on: {every: 1d}
  at: 7h
  while: {all: [{zombies: {is: happy, atLeast: 10}}, {zombies: {if: {not: {is: [happy, stored]}}, atMost: 0}}]}
  do: [gain: {happy-days: 1}]
- {id: a-glum-day, on: {every: 1d}, at: 7h, while: {zombies: {if: {not: {is: [happy, stored]}}, atLeast: 1}}, do: [lose: {happy-days: 1000000}]}

- {id: the-clock-runs, on: {every: 1d}, while: {not: {conquered: capital-city}}, do: [gain: {days-to-the-capital: 1}]}

# The roll is called after a big battle of seven zombies of seven kinds. It is full if those were the seven main kinds.
- id: roll-of-the-standing
  on: {after: survive}
  while: {battle: {squad: {atLeast: 7, atMost: 7}, kinds: {atLeast: 7}, against: [town, fortress, castle, capital]}}
  each: zombie
  to: {is: [shambler, runner, spitter, brute, ghoul, lich, ancient-one]}
  do: [gain: {muster-roll: 1}]
- id: roll-of-the-fallen
  on: {after: fall}
  while: {battle: {squad: {atLeast: 7, atMost: 7}, kinds: {atLeast: 7}, against: [town, fortress, castle, capital]}}
  each: zombie
  to: {is: [shambler, runner, spitter, brute, ghoul, lich, ancient-one]}
  do: [gain: {muster-roll: 1}]
- id: roll-after-victory
  on: {after: win}
  while: {stock: {muster-roll: {atLeast: 1}}}
  do:
    - oneOf: [{if: {stock: {muster-roll: {atLeast: 7}}}, do: [gain: {full-musters: 1}]}]
    - lose: {muster-roll: 7}
- {id: roll-after-defeat, on: {after: lose}, while: {stock: {muster-roll: {atLeast: 1}}}, do: [lose: {muster-roll: 7}]}
