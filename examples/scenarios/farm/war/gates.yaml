# A Ghoul leaps the wall and breaks the winch, which lowers the drawbridge over the moat.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 35
  conquered: [templars-gate]
  buildings: [{kind: command-center, at: [0, 10]}]
  zombies:
    - {as: g, kind: ghoul, quality: iridium, level: 10, mutations: [colossus, extra-arms], statuses: [dragonbone-armor, flame-brand], personality: loyal}
commands:
  - siege: {target: ravenspire, squad: [g]}
  - expect: {battle.fighters.drawbridge-1.lane: 2}
  - fight: 320   # 12 s to come within two paces of the wall, and a blow or two
  - expect: {battle.fighters: {bridge-winch-1: null, drawbridge-1: null, holy-moat-1: null, holy-moat-2: null, holy-moat-3: null, rampart-1.lane: 1}}
