# From level 20 there are three waves of five. They can be held back, sent in and called off.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 20
  skills: {quick-deployment: 2, rallying-cry: 3, berserker-horde: 2}
  research: [advanced-tactics]
  zombies: [{as: z, kind: shambler, count: 3, personality: loyal}]
commands:
  - expect: {waveSize: 6, waves: 3, zombies.z-1.traits.fury: 2}   # 3 + 20 / 7, and 1 by research
  - siege: {target: millbrook, squad: [z-1], reserves: [[z-2], [z-3]], hold: true}
  - expect: {battle.fighters.z-1.at: 2}   # two seconds' start
  - cast: {tactic: rallying-cry}
  - cast: {tactic: rallying-cry}
  - expect: {rejected: limit-reached}
  - fight: 100
  - expect: {battle.fighters.z-1.at: 9, battle.reserves: [z-2, z-3]}   # 10% faster for the cry, and for each rank
  - reinforce
  - expect: {battle.reserves: [z-3]}
  - retreat
  - wait: 0
  - expect: {lastBattle: {won: false, losses: 0}, horde.active: 3}
