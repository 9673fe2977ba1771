- id: zombie-plot
  description: A patch of grave soil. Plant a seed, water it, and harvest a zombie.
  tags: [plot]
  shape: 1x1
  form: plot
  cost: {rotten-wood: 5, bones: 5}
- id: mutation-garden
  description: A tainted plot, whose crops are likelier to come up mutated.
  tags: [plot]
  shape: 1x1
  form: plot
  requires: {level: {atLeast: 10}}
  cost: {rotten-wood: 10, bones: 10, mutagenic-gel: 1}
  rules:
    - {id: warps, modify: {mutation: 10%}}
- id: greenhouse
  description: Plots built under its glass ripen sooner, safe from frost, pests and the wrong season.
  shape: 4x4
  form: zone
  roof: true
  requires: {level: {atLeast: 25}}
  cost: {glass: 60, iron-scraps: 30}
  buildTime: 1d
  rules:
    - {id: forcing, within: 0, to: {is: indoors}, multiply: {growTime: 0.5}}
- id: scarecrow
  name: Zombie Scarecrow
  description: Keeps Crows and Grave Robbers off the crops near it, and unnerves human raiders.
  shape: 1x1
  requires: {level: {atLeast: 3}}
  cost: {rotten-wood: 5, straw: 5}
  rules:
    - {id: scares, on: {every: 1h}, within: 5, to: {is: [crows, grave-robber]}, do: [cure: [crows, grave-robber]]}
    - {id: unnerves, while: {event: under-attack}, to: {is: human}, modify: {unitAttack: -5%}}
- id: jack-o-lantern
  name: Jack-o'-Lantern
  description: A Halloween grin that keeps Crows and Grave Robbers from coming to crops nearby.
  tags: [scarecrow, decoration]
  shape: 1x1
  cost: {jack-o-lantern: 1}
- id: blood-well
  description: Keeps your bucket full of Blood Water, so that you need never buy any.
  tags: [producer]
  shape: 1x1
  requires: {level: {atLeast: 2}}
  cost: {rotten-wood: 10, stone: 5}
  produces: {blood-water: 2/h}
  rules:
    - {id: first-draught, on: start, do: [fill: blood-water]}
    - {id: brimming, while: {weather: blood-rain}, modify: {work: 100%}}
- id: bucket-station
  name: Blood Bucket Station
  description: The zombie posted here waters the dry crops around it.
  shape: 1x1
  requires: {level: {atLeast: 6}, built: blood-well}
  cost: {rotten-wood: 20, iron-scraps: 2}
  posts: 1
  rules:
    - {id: watering-round, on: {every: 1h}, while: {is: staffed}, within: 5, to: {is: dry}, do: [water]}
