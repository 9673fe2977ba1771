# A contribution a day pays for the guild's roads, its pact and its Giant Effigy.
ruleset: farm
setup:
  quiet: true
  cleared: true
  resources: {guild-works: 14, dark-coins: 400, rotten-wood: 100, stone: 100}
  buildings: [{kind: guild-hall, at: [0, 10]}]
  zombies: [{as: bob, kind: shambler, personality: loyal}]
commands:
  - use: {rule: contribute}
  - use: {rule: contribute}
  - expect: {rejected: cooling-down}
  - travel: forgotten-cemetery
  - expect: {milestones.giant-effigy: true, zombies.bob.health: 105, horde.limit: 13, resources.energy: 91}
