# A farm that has published a snapshot and mustered a squad, five seconds into a raid.
version: 2
ruleset: farm
setup:
  quiet: true
  level: 6
  events: [raid-warning]
  buildings: [{as: post, kind: guard-post, at: [5, 5]}, {kind: spike-pit, at: [6, 5]}, {kind: stone-wall, at: [7, 2]}]
  zombies: [{as: guard, kind: brute, order: {attend: post}}, {as: z, kind: runner, count: 2, personality: loyal}]
commands:
  - publish: birch
  - muster: {farm: ash, squad: [z-1, z-2]}
  - watch: 1h
  - fight: 100
