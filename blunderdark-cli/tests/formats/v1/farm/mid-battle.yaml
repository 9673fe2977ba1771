version: 1
ruleset: farm
seed: 4
setup:
  level: 10
  conquered: [copper-delve]
  resources: {virus-bomb: 1, bones: 30}
  buildings: [{as: mill, kind: bone-mill, at: [0, 10]}]
  plots: [{as: p, at: [0, 0], size: [2, 1], seed: brute-seed, statuses: [bone-meal]}]
  zombies: [{as: z, kind: brute, count: 7, mutations: [armored-skin], personality: loyal}]
commands:
  - wait: 9h
  - craft: {building: mill, recipe: grind-bones}
  - publish: birch
  - muster: {farm: birch, squad: [z-7]}
  - siege: {target: marketon, squad: [z-1, z-2, z-3, z-4], reserves: [[z-5, z-6]], hold: true}
  - fight: 600
  - cast: {tactic: virus-bomb}
  - reinforce
  - fight: 50
