# Lightning may strike anyone near the fighting.
ruleset: farm
setup:
  quiet: true
  cleared: true
  weather: storm
  level: 20
  conquered: [saint-orrin]
  time: {day: 16, hour: 8}
  buildings:
    - {kind: command-center, at: [0, 10]}
  zombies:
    - {as: z, kind: tree-zombie, quality: iridium, count: 15, order: enlist, at: [19, 19], personality: loyal}
commands:
  - expect: {zombies.z-1.traits.lightning: 1}
  - siege: {target: fort-ashen}
  - fight: 200
  - expect: {battle.fighters.z-1.at: 6}
  - wait: 0
