# Toxic Rain does 2 damage every five seconds, and zombies take half.
ruleset: farm
setup:
  quiet: true
  cleared: true
  weather: toxic-rain
  level: 20
  conquered: [saint-orrin]
  time: {day: 16, hour: 8}
  buildings:
    - {kind: command-center, at: [0, 10]}
  zombies:
    - {as: z, kind: tree-zombie, quality: iridium, count: 15, order: enlist, at: [19, 19], personality: loyal}
commands:
  - expect: {zombies.z-1.traits.acid-rain: 1}
  - siege: {target: fort-ashen}
  - fight: 200
  - expect: {battle.fighters.z-1.health: 518}
  - wait: 0
