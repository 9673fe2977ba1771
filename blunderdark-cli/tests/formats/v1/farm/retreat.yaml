# Under retreat.patch.yaml: the zombies are in retreat, and raiders wait at home.
version: 1
ruleset: farm
seed: 9
setup:
  level: 12
  cleared: true
  events: [raid-warning]
  conquered: [copper-delve]
  resources: {virus-bomb: 1, dark-coins: 1000}
  zombies: [{as: z, kind: brute, count: 5, personality: loyal}]
commands:
  - wait: 1h
  - siege: {target: marketon, squad: [z-1, z-2, z-3], reserves: [[z-4, z-5]], hold: true}
  - fight: 800
  - cast: {tactic: virus-bomb}
  - fight: 60
  - retreat
  - fight: 45
