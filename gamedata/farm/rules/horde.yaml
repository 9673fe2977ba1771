- {id: first-horde, modify: {horde: 10, fusionShare: 70%}}
- {id: two-mutations, modify: {mutationSlots: 2}}
- {id: third-mutation, to: {is: fused}, modify: {mutationSlots: 1}}
- {id: harder-each-time, while: {not: {event: mutation-mayhem}}, to: {is: mutated}, multiply: {labSuccess: 0.8}}
- {id: unstable-fusion, on: {after: fuse}, chance: 25%, do: [mutate: {from: [physical, ability]}]}
- {id: botched, on: mishap, do: [wound: 50%, oneOf: [{weight: 3, do: [status: lost-limb]}, {weight: 1, do: [status: madness]}]]}

- {id: zombie-levels, perLevel: true, modify: {health: 5%, attack: 5%}}
- {id: from-the-second-level, name: "No Bonus for Level 1", modify: {health: -5%, attack: -5%}}

- {id: happy, to: {is: happy, if: {wounds: {below: 50}}}, modify: {might: 20%, pace: 10%}}
- {id: unhappy, to: {is: unhappy}, modify: {might: -20%, pace: -20%, defiance: 25%}}
- {id: sluggish-by-day, to: {if: {phase: day}}, multiply: {pace: 0.7}}
- {id: resting-keeps, to: {if: {any: [{is: resting}, {is: indoors}]}}, multiply: {decay: 0.5}}

- {id: a-pat, on: {after: pet}, do: [cheer: 10]}
- {id: good-company, on: {every: 4h}, at: 1h, to: {is: [socialising, playing]}, do: [cheer: 2]}
- {id: boredom, on: {after: day-out}, to: {if: {happiness: {above: 50}}}, do: [cheer: -20]}
- id: loneliness
  on: {after: day-out}
  while: {zombies: {if: {not: {is: stored}}, atMost: 1}}
  do: [cheer: -15]
- {id: squalor, on: {every: 1d}, at: 5h, while: {ground: {corpse: {atLeast: 3}}}, do: [cheer: -10]}
- {id: holy-unease, on: {every: 1d}, at: 5h, while: {stock: {holy-water: {atLeast: 10}}}, do: [cheer: -5]}
- {id: green-light, on: {every: 1d}, at: 7h, while: {built: green-torch}, to: {if: {near: {is: green-torch, within: 4}}}, do: [cheer: 3]}
- {id: aching, on: {every: 1d}, at: 5h, to: {is: wounded, if: {wounds: {atLeast: 50}}}, do: [cheer: -10]}
- {id: gifts, on: {every: 1d}, at: 7h, each: zombie, to: {is: happy}, chance: 10%, do: [gain: {bones: 1}]}
- {id: slow-mending, on: {every: 1d}, at: 6h, to: {is: wounded}, do: [heal: 25%]}
- {id: treat, on: use, cost: {brainz: 1}, do: [cheer: 50, train: 50]}
- {id: calm, on: use, to: {is: [madness, cowardly]}, cost: {calming-tonic: 1}, do: [cure: [madness, cowardly]]}
- {id: spare-parts, on: {after: release}, do: [gain: {corpse-parts: 1, bones: 1}]}
