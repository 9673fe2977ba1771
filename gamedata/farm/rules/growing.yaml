# Bonuses to growth add up, and penalties then multiply.
- {id: spring-growth, to: {if: {season: spring}}, modify: {growth: 20%}}
- {id: night-growth, to: {if: {phase: night}}, modify: {growth: 25%}}
- {id: off-season, to: {is: off-season, if: {not: {is: indoors}}}, multiply: {growth: 0.75}}
- {id: dry-plot, to: {is: dry}, multiply: {growth: 0.5}}
- id: cold
  to: {if: {any: [{season: winter}, {weather: snow}], not: {is: [indoors, hardy]}}}
  multiply: {growth: 0.5}

- {id: good-season, to: {if: {any: [{is: in-season}, {season: fall}]}}, modify: {score: 10}}
- {id: good-weather, to: {if: {weather: gloomy}}, modify: {score: 10}}
- {id: natural-odds, modify: {mutation: 5%, twins: 1%}}
- {id: thin-veil, to: {if: {season: fall}}, multiply: {mutation: 1.3}}
- {id: harvest-lessons, on: {after: harvest}, while: {level: {below: 6}}, do: [gain: {experience: 2}]}
# After a hundred harvests a common zombie teaches nothing, so cheap seeds can't be milled into levels.
- id: routine-harvest
  on: {after: harvest}
  while: {level: {atLeast: 6}}
  each: zombie
  to: {if: {any: [{not: {is: common}}, {done: {harvest: {atMost: 100}}}]}}
  do: [gain: {experience: 0.5}]

- id: crows-come
  on: {every: 1d}
  at: 9h
  unasked: true
  while: {not: {season: winter}, level: {atLeast: 3}}
  to: {if: {not: {any: [{is: [indoors, ripe]}, {near: {is: scarecrow, within: 5}}]}}}
  count: 1
  chance: 25%
  do: [status: crows]
- id: robbers-come
  on: {every: 1d}
  at: 23h
  unasked: true
  while: {not: {season: winter}, level: {atLeast: 5}}
  to: {if: {not: {any: [{is: [indoors, ripe]}, {near: {is: scarecrow, within: 5}}]}}}
  count: 1
  chance: 10%
  do: [status: grave-robber]
- {id: chase-off, on: use, to: {is: pest}, cost: {energy: 2}, do: [cure: pest]}
- id: patrols-chase-pests
  on: {every: 1h}
  while: {zombies: {is: patrolling, atLeast: 1}}
  to: {is: pest}
  chance: 50%
  do: [cure: pest]
- {id: instant-grow, on: use, to: {if: {not: {is: ripe}}}, cost: {soul-essence: 1}, do: [ripen]}
- {id: instant-build, on: use, to: {is: busy}, cost: {soul-essence: 2}, do: [hasten: 3d]}
- {id: oil-the-works, on: use, to: {is: busy}, cost: {oil: 1}, do: [hasten: 4h]}
