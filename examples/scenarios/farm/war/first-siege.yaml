# A village pays 40 experience and 100 coins. The farm stands still during the battle, and is then charged its time.
ruleset: farm
setup:
  quiet: true
  cleared: true
  resources: {dark-coins: 0, rotten-wood: 0}
  milestones: [first-blood, not-a-scratch]
  zombies: [{as: z, kind: brute, count: 4, personality: loyal}]
commands:
  - expect: {targets.millbrook.foes: null, waveSize: 3, waves: 1}
  - scout: millbrook
  - expect: {targets.millbrook.foes: {peasant: 5, militia: 2, hall: 1}, resources.energy: 95}
  - siege: {target: millbrook, squad: [z-1, z-2, z-3, z-4]}
  - expect: {rejected: squad-too-large}
  - siege: {target: millbrook, squad: [z-1], reserves: [[z-2]]}
  - expect: {rejected: too-many-waves}
  - siege: {target: millbrook, squad: [z-1, z-2, z-3], lanes: {z-3: 2}}
  - fight: 200
  - expect: {tick: 0, battle.fighters: {z-1: {lane: 2, at: 7}, z-2.lane: 1, z-3: {lane: 2, at: 6.5}}}   # 0.7 paces a second
  - pet: z-4
  - expect: {rejected: in-battle}
  - fight: 3400
  - expect: {battle: null, tick: {above: 40}, lastBattle: {won: true, losses: 0}, targets.millbrook.conquered: true}
  - expect: {resources.dark-coins: 100, resources.experience: 35, resources.rotten-wood: 10, resources.runner-seed: 1, zombies.z-1.experience: 25, zombies.z-4.experience: 0}
  - siege: {target: millbrook, squad: [z-1]}
  - expect: {rejected: cooling-down}
