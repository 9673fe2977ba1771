# A trap that has sprung is a wreck, and `repair` sets it again.
- {id: spike-pit, tags: [trap], shape: 1x1, form: flat, requires: {level: {atLeast: 5}}, cost: {rotten-wood: 4, bones: 4}, unit: spike-pit}
- {id: steel-trap, tags: [trap], shape: 1x1, form: flat, requires: {researched: steel-traps}, cost: {iron-scraps: 4}, unit: steel-trap}
- {id: landmine, tags: [trap], shape: 1x1, form: flat, requires: {level: {atLeast: 21}}, cost: {gunpowder: 1, iron-scraps: 1}, unit: landmine}
- {id: toxic-moat, tags: [trap], shape: 1x1, form: flat, requires: {level: {atLeast: 25}}, cost: {radioactive-waste: 1}, unit: toxic-moat}
- {id: arrow-trap, tags: [trap], shape: 1x1, requires: {level: {atLeast: 10}}, cost: {rotten-wood: 20, iron-scraps: 4}, unit: arrow-trap}
- {id: graveyard-guardian, shape: 1x1, requires: {level: {atLeast: 20}}, cost: {necrostone: 2, soul-fragment: 2}, unit: graveyard-guardian}
- {id: cannon, shape: 1x1, cost: {cannon-barrel: 1, gunpowder: 4, rotten-wood: 20}, limit: 4, unit: cannon}
- {id: summoning-circle, shape: 2x2, form: flat, requires: {researched: bone-rituals}, cost: {bones: 60, soul-fragment: 1}, unit: skeleton}
- {id: decoy-chest, shape: 1x1, requires: {level: {atLeast: 6}}, cost: {rotten-wood: 15}, limit: 3, hoard: decoy}
- {id: waypoint, shape: 1x1, form: flat, cost: {bones: 1}, description: Patrols walk from one to another.}
- id: guard-post
  shape: 1x1
  form: flat
  requires: {level: {atLeast: 5}}
  cost: {rotten-wood: 10}
  posts: 2
  rules:
    - {id: on-guard, modify: {guard: 1}}
- id: watchtower
  shape: 2x2
  requires: {level: {atLeast: 12}}
  cost: {rotten-wood: 40, stone: 20}
  posts: 2
  rules:
    - {id: on-guard, modify: {guard: 1}}
    - {id: high-ground, while: {event: under-attack}, to: {is: ranged}, modify: {range: 4}}
- id: alarm-bell
  shape: 1x1
  requires: {level: {atLeast: 8}}
  cost: {iron-scraps: 5}
  limit: 1
  rules:
    - {id: ring-the-bell, on: use, cost: {energy: 5}, do: [event: alarm]}
