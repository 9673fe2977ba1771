# A second Mutation Lab needs a charter, which costs Soul Essence. A recipe forces its mutation.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 15
  milestones: [lab-plans]
  resources: {stone: 60, glass: 20, iron-scraps: 20, soul-fragment: 2, soul-essence: 10, mutation-recipe: 1, mutagenic-gel: 3, blood-essence: 1}
  buildings: [{as: lab, kind: mutation-lab, at: [0, 10]}]
  zombies: [{as: bob, kind: shambler, personality: loyal}]
commands:
  - build: {kind: mutation-lab, at: [5, 10]}
  - expect: {rejected: locked}
  - buy: {item: lab-charter}
  - build: {kind: mutation-lab, at: [5, 10]}
  - expect: {resources.soul-essence: 0}
  - mutate: {in: lab, zombie: bob, catalyst: berserker-recipe}
  - wait: 8h
  - expect: {zombies.bob.mutations: [berserker]}
