# A Blizzard stops growth, and frost decays zombies that have no fur.
ruleset: farm
setup:
  quiet: true
  cleared: true
  weather: blizzard
  time: {day: 46, hour: 8}
  plots: [{as: p, at: [0, 0], seed: lich-seed}]
  zombies:
    - {as: bob, kind: shambler, personality: loyal}
    - {as: yeti, kind: shambler, mutations: [thick-fur], personality: loyal}
commands:
  - wait: 4h
  - expect: {buildings.p.crop.grown: 0%, zombies.bob.freshness: 98%, zombies.yeti.freshness: 100%, light: 20%}
