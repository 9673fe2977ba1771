# Breaking the lever puts the pits behind it out of action.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 23
  conquered: [fort-ashen]
  buildings: [{kind: command-center, at: [0, 10]}]
  zombies: [{as: k, kind: zombie-king, quality: iridium, level: 10, mutations: [long-legs], personality: loyal}]
commands:
  - siege: {target: thornwatch, squad: [k]}
  - fight: 480   # the lever is 22 paces away, and the pits are 26
  - expect: {battle.fighters: {trap-lever-1: null, deep-pit-1: null, deep-pit-2: null, deep-pit-3: null}}
