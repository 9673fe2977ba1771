- {id: prestige-gains, perPrestige: true, if: {is: [target, dungeon, errand, debris, gathering]}, modify: {gains: 5%}}
- {id: prestige-work, perPrestige: true, if: {is: producer}, modify: {work: 5%}}

- {id: rating-happy, if: {all: [{zombies: {that: {is: happy}, atLeast: 10}}, {zombies: {that: {not: {is: [happy, stored]}}, atMost: 0}}]}, modify: {rating: 25%}}
- {id: rating-tidy, if: {ground: {corpse: {atMost: 0}}, buildings: {that: {is: damaged}, atMost: 0}}, modify: {rating: 15%}}
- {id: rating-decorated, if: {reached: decorator}, modify: {rating: 15%}}
- {id: rating-built, if: {reached: architect}, modify: {rating: 25%}}
- {id: rating-land, if: {owns: wasteland-expanse}, modify: {rating: 20%}}
- id: a-happy-day
  on: {every: 1d}
  at: 7h
  while: {all: [{zombies: {that: {is: happy}, atLeast: 10}}, {zombies: {that: {not: {is: [happy, stored]}}, atMost: 0}}]}
  do: [gain: {happy-days: 1}]
- {id: a-glum-day, on: {every: 1d}, at: 7h, while: {zombies: {that: {not: {is: [happy, stored]}}, atLeast: 1}}, do: [lose: {happy-days: 1000000}]}
