- {id: rested, on: {every: 1d}, at: 6h, do: [fill: energy]}
- {id: stamina, perLevel: true, modify: {storage: {energy: 2}}}
- {id: darkness, to: {if: {phase: night}}, modify: {light: -70%}}
- {id: skill-point, on: levelUp, do: [gain: {skill-points: 1}]}
- {id: horde-at-5, to: {if: {level: {atLeast: 5}}}, modify: {horde: 5}}
- {id: horde-at-20, to: {if: {level: {atLeast: 20}}}, modify: {horde: 5}}
- {id: horde-at-35, to: {if: {level: {atLeast: 35}}}, modify: {horde: 10}}
- {id: efficiency, while: {level: {atLeast: 20}}, to: {is: [debris, errand, gathering]}, modify: {gains: 10%}}
- {id: daily-bonus, on: {every: 1d}, at: 6h, unasked: true, do: [gain: {dark-coins: 15, experience: 5}]}
- {id: iron-shovel, while: {stock: {iron-shovel: {atLeast: 1}}}, to: {is: debris}, modify: {price: -50%}}
- {id: summoning-ritual, name: Dark Summoning Ritual, on: use, cost: {soul-essence: 3}, do: [raise: [brute, spitter, tree-zombie]]}

# Nobody is left with no way on.
- id: last-seed
  on: {every: 1h}
  while: {seeds: {atMost: 0}, crops: {atMost: 0}, zombies: {atMost: 0}, stock: {dark-coins: {below: 10}}}
  do: [gain: {shambler-seed: 1}, fill: blood-water]
