rooms:
  gold-mine:
    cost: {gold: 45}
    produces: {gold: 7/hour, food: 1/day}
    rules:
      windfall: {on: {every: 3h}, chance: 50%, do: [{gain: {gold: 5}}]}
living: {spareBeds: 2}
renames: {old-mine: gold-mine}
