# A second mutation is harder to force than the first, and there is no slot for a third.
ruleset: farm
setup:
  quiet: true
  cleared: true
  resources: {evolution-serum: 2}
  buildings: [{as: lab, kind: mutation-lab, at: [0, 10]}]
  zombies:
    - {as: full, kind: shambler, mutations: [razor-claws, bloated]}
    - {as: bob, kind: shambler, mutations: [bloated]}
commands:
  - mutate: {in: lab, zombie: full, catalyst: evolution-serum, into: slippery}
  - expect: {rejected: locked}
  - mutate: {in: lab, zombie: full, catalyst: evolution-serum, into: bloated}
  - expect: {rejected: unsuited}
  - mutate: {in: lab, zombie: bob, catalyst: evolution-serum, into: razor-claws}
  - expect: {zombies.bob.duty: lab}
  - cancel: lab
  - expect: {resources.evolution-serum: 2, zombies.bob.duty: roam}
