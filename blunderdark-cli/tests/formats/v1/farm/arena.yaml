# An endless battle, some waves in.
version: 1
ruleset: farm
seed: 8
setup:
  level: 14
  cleared: true
  resources: {virus-bomb: 1}
  zombies: [{as: z, kind: brute, count: 4, level: 3, order: enlist, personality: loyal}, {as: lich, kind: lich, order: enlist, personality: loyal}]
commands:
  - siege: {target: zombie-arena}
  - fight: 1300
  - cast: {tactic: virus-bomb}
  - fight: 27
