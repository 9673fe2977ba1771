# A Mutant Zombie has room for a third mutation.
ruleset: farm
setup:
  quiet: true
  cleared: true
  milestones: [glowing-scrap]
  resources: {mutagenic-gel: 3, mushrooms: 4}
  skills: {mad-scientist: 5}
  buildings: [{as: lab, kind: mutation-lab, at: [0, 10]}]
  zombies: [{as: freak, kind: mutant, mutations: [bloated, long-legs], personality: loyal}]
commands:
  - mutate: {in: lab, zombie: freak, catalyst: scientists-formula}
  - wait: 8h
  - expect: {zombies.freak.mutations: [bloated, long-legs, regeneration]}   # 100% x 1.25 x 0.8
