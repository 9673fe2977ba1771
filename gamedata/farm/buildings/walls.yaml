- id: wooden-fence
  description: Holds raiders up briefly, unless a Thunderstorm has flattened it first.
  tags: [wall]
  shape: 1x1
  cost: {rotten-wood: 2}
  unit: wooden-fence
- id: stone-wall
  description: A solid wall, which raiders would sooner walk round than break.
  tags: [wall]
  shape: 1x1
  requires: {level: {atLeast: 8}}
  cost: {stone: 4}
  unit: stone-wall
- id: iron-wall
  description: The strongest wall there is, put up from a Reinforced Barrier.
  tags: [wall]
  shape: 1x1
  requires: {researched: iron-walls}
  cost: {reinforced-barrier: 1}
  unit: iron-wall
- {id: gate, description: "A way through your walls, which raiders always find shut.", tags: [wall], shape: 1x1, form: gate, cost: {rotten-wood: 6}, unit: gate}
