# Every crop mutates, the lab gives any mutation for nothing, and all of it ends with the mode and counts for
# no achievement.
ruleset: farm
setup:
  quiet: true
  cleared: true
  events: [mutation-mayhem]
  buildings: [{as: lab, kind: mutation-lab, at: [0, 10]}]
  plots: [{as: p, at: [0, 0], size: [2, 1], seed: shambler-seed}]
  zombies: [{as: bob, kind: shambler, mutations: [bloated]}]
commands:
  - mutate: {in: lab, zombie: bob, catalyst: mayhem, into: colossus}
  - wait: 2h
  - harvest: p-1
  - expect: {zombies.bob.mutations: [bloated, colossus], zombies.zombie-1.mutations.count: 1, done.mutate: 0}
  - wait: 3d
  - harvest: p-2
  - expect: {zombies.bob.mutations: [bloated], zombies.zombie-1.mutations: [], zombies.zombie-2.mutations: [], collections.mutations.0: 1}
