# Zombies thrive in fog: 20% faster, so 7.2 paces in ten seconds.
ruleset: farm
setup:
  quiet: true
  cleared: true
  weather: fog
  level: 20
  conquered: [saint-orrin]
  time: {day: 16, hour: 8}
  buildings:
    - {kind: command-center, at: [0, 10]}
  zombies:
    - {as: z, kind: tree-zombie, quality: iridium, count: 15, order: enlist, at: [19, 19], personality: loyal}
commands:
  - expect: {zombies.z-1.traits.quickened: 2}
  - siege: {target: fort-ashen}
  - fight: 200
  - expect: {battle.fighters.z-1.at: 7.2}
  - wait: 0
