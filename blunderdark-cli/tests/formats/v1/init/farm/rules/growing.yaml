# Bonuses to growth add up, and penalties then multiply.
- {id: spring-growth, if: {season: spring}, modify: {growth: 20%}}
- {id: night-growth, if: {phase: night}, modify: {growth: 25%}}
- {id: off-season, if: {is: off-season, not: {is: indoors}}, multiply: {growth: 0.75}}
- {id: dry-plot, if: {is: dry}, multiply: {growth: 0.5}}
- id: cold
  if: {any: [{season: winter}, {weather: snow}], not: {is: [indoors, hardy]}}
  multiply: {growth: 0.5}

- {id: good-season, if: {any: [{is: in-season}, {season: fall}]}, modify: {score: 10}}
- {id: good-weather, if: {weather: gloomy}, modify: {score: 10}}
- {id: natural-odds, modify: {mutation: 5%, twins: 1%}}
- {id: thin-veil, if: {season: fall}, multiply: {mutation: 1.3}}
- {id: harvest-lessons, on: {after: harvest}, do: [gain: {experience: 2}]}

- id: crows-come
  on: {every: 1d}
  at: 9h
  unasked: true
  while: {not: {season: winter}, level: {atLeast: 3}}
  if: {not: {any: [{is: [indoors, ripe]}, {near: {is: scarecrow, within: 5}}]}}
  count: 1
  chance: 25%
  do: [status: crows]
- id: robbers-come
  on: {every: 1d}
  at: 23h
  unasked: true
  while: {not: {season: winter}, level: {atLeast: 5}}
  if: {not: {any: [{is: [indoors, ripe]}, {near: {is: scarecrow, within: 5}}]}}
  count: 1
  chance: 10%
  do: [status: grave-robber]
- {id: chase-off, on: use, if: {is: pest}, cost: {energy: 2}, do: [cure: pest]}
- id: patrols-chase-pests
  on: {every: 1h}
  while: {zombies: {that: {is: patrolling}, atLeast: 1}}
  if: {is: pest}
  chance: 50%
  do: [cure: pest]
- {id: instant-grow, on: use, if: {not: {is: ripe}}, cost: {soul-essence: 1}, do: [ripen]}
- {id: instant-build, on: use, if: {is: busy}, cost: {soul-essence: 2}, do: [hasten: 3d]}
