# Death is permanent, unless a zombie is soulbound. The surviving zombies mourn.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 20
  conquered: [saint-orrin]
  skills: {army-of-the-dead: 1, lichdom: 1, fortitude: 1}
  resources: {flawless-wins: 5}
  time: {day: 1, hour: 22}
  buildings:
    - {kind: command-center, at: [0, 10]}
    - {kind: memorial, at: [10, 10]}
  zombies:
    - {as: z, kind: shambler, count: 14, order: enlist, personality: loyal}
    - {as: bound, kind: shambler, level: 3, statuses: [soulbound-artifact, holy-talisman], order: enlist, personality: loyal}
    - {as: home, kind: shambler, personality: loyal}
commands:
  - expect: {zombies.home.traits: {emboldened: 1, lichdom: 1, fortitude: 1}}   # by night
  - siege: {target: fort-ashen}
  - wait: 0
  - expect: {lastBattle: {won: false, losses: 15}, horde.active: {below: 12}, resources.flawless-wins: 0, resources.grave-marker: {atLeast: 5}}
  - expect: {zombies.bound: {wounds: 90%, level: 2, statuses.soulbound-artifact: null}, zombies.home: {happiness: 40, statuses.aura-of-dread.id: aura-of-dread}}
  - wait: 8h
  - pet: home
  - expect: {zombies.home.statuses: []}
