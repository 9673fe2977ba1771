- {id: rested, name: A Night's Rest, on: {every: 1d}, at: 6h, do: [fill: energy, fill: vitality]}
- {id: stamina, perLevel: true, modify: {storage: {energy: 2}}}
- {id: hardiness, perLevel: true, modify: {storage: {vitality: 2}, stride: 1%}}
- {id: roughed-up, on: {after: robbed}, do: [lose: {vitality: 25}]}
- {id: drink-healing, on: use, cost: {healing-draught: 1}, do: [gain: {vitality: 50}]}
- {id: drink-farsight, name: Drink a Seer's Draught, on: use, cost: {seers-draught: 1}, do: [event: farsight]}
- {id: darkness, to: {if: {phase: night}}, modify: {light: -70%}}
- {id: skill-point, name: New Level, on: levelUp, do: [gain: {skill-points: 1}]}
- {id: horde-at-5, to: {if: {level: {atLeast: 5}}}, modify: {horde: 5}}
- {id: horde-at-20, to: {if: {level: {atLeast: 20}}}, modify: {horde: 5}}
- {id: horde-at-35, to: {if: {level: {atLeast: 35}}}, modify: {horde: 10}}
- {id: efficiency, while: {level: {atLeast: 20}}, to: {is: [debris, errand, gathering, target, dungeon]}, modify: {gains: 10%}}
- {id: daily-bonus, on: {every: 1d}, at: 6h, unasked: true, do: [gain: {dark-coins: 15, experience: 5}]}
- {id: iron-shovel, while: {stock: {iron-shovel: {atLeast: 1}}}, to: {is: debris}, modify: {price: -50%}}
- {id: axe, while: {stock: {axe: {atLeast: 1}}}, to: {is: [dead-tree, gnarled-oak]}, modify: {gains: 25%}}
- {id: pickaxe, while: {stock: {pickaxe: {atLeast: 1}}}, to: {is: [tombstone, meteorite]}, modify: {gains: 25%}}
- {id: crowbar, while: {stock: {crowbar: {atLeast: 1}}}, to: {is: [ruin, wreck]}, modify: {gains: 25%}}
# The world has eleven puzzles, so solving them again soon teaches nothing.
- {id: puzzle-lessons, on: {after: solve}, while: {done: {solve: {atMost: 11}}}, do: [gain: {experience: 15}]}
# The Survivor Camp pays for ten days of protection, unless it has been sacked.
- id: threaten-the-camp
  on: use
  while: {level: {atLeast: 6}, conquered: village, not: {conquered: survivor-camp}, zombies: {if: {not: {is: stored}}, atLeast: 8}}
  cooldown: 10d
  cost: {energy: 20}
  do: [event: protection-racket]
- {id: summoning-ritual, name: Dark Summoning Ritual, on: use, cost: {soul-essence: 3}, do: [raise: [brute, spitter, tree-zombie]]}

# Nobody is left with no way on.
- id: last-seed
  on: {every: 1h}
  while: {seeds: {atMost: 0}, crops: {atMost: 0}, zombies: {atMost: 0}, stock: {dark-coins: {below: 10}}}
  do: [gain: {shambler-seed: 1}, fill: blood-water]
