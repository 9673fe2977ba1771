- {id: winter-work, to: {is: producer, if: {season: winter}}, multiply: {work: 0.75}}
- {id: well-refills, on: {after: water}, while: {built: blood-well}, do: [fill: blood-water]}
- id: regrowth
  on: {every: 2d}
  unasked: true
  while: {ground: {dead-tree: {below: 4}}}
  do: [scatter: {dead-tree: 1, skull-pile: 1, grave-weeds: 1}]
- {id: meteor-shower, on: {every: 1d}, at: 2h, unasked: true, chance: 2%, do: [scatter: {meteorite: 3}]}
- {id: blood-moon-rises, on: {every: 30d}, at: 29d 22h, unasked: true, do: [event: blood-moon]}
- id: radiation-storm-gathers
  on: {every: 1d}
  at: 12h
  unasked: true
  while: {level: {atLeast: 10}, not: {event: radiation-storm}}
  chance: 3%
  do: [event: radiation-storm]
- id: holy-light-falls
  on: {every: 1d}
  at: 12h
  unasked: true
  while: {level: {atLeast: 5}}
  chance: 2%
  do: [event: holy-light]
- {id: goblin-route, on: {every: 1d}, at: 12h, while: {researched: trade-routes, stock: {bones: {atLeast: 100}}}, cost: {bones: 20}, do: [gain: {rotten-wood: 15}]}
