# Slain defenders are influence in their zone, and a guild that holds a zone is paid for it.
ruleset: farm
setup:
  quiet: true
  cleared: true
  events: [guild-territory]
  resources: {rotten-wood: 0}
  zombies: [{as: z, kind: zombie-king, count: 3, order: enlist, personality: loyal}]
commands:
  - travel: forgotten-cemetery
  - use: {rule: dig-old-graves}
  - siege: {target: millbrook}
  - sleep
  - expect: {resources.lowland-influence: 7, resources.stone: 18.8, zombies.z-1.traits.emboldened: 1}
