# Skills, research and shelter all slow decay.
ruleset: farm
setup:
  quiet: true
  cleared: true
  skills: {undead-resilience: 3}
  research: [better-feed]
  buildings: [{kind: greenhouse, at: [8, 4]}]
  zombies:
    - {as: bob, kind: ancient-one, order: follow, personality: loyal}
    - {as: tree, kind: tree-zombie, personality: loyal}
    - {as: thin, kind: brute, mutations: [shrunken-gut], personality: loyal}
commands:
  - expect: {zombies.tree.meal: 1, zombies.thin.meal: 1}
  - sleep
  - expect: {zombies.bob.freshness: 98.75%}   # 5% x (1 - 0.3 - 0.2) x 0.5 under a roof
