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
