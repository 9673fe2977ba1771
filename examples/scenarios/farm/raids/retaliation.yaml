# From level 6, the third conquest brings a raid within the hour, and not after the usual five days or more.
ruleset: farm
setup:
  cleared: true
  level: 6
  milestones: [old-graves]
  done: {conquer: 2}
  zombies: [{kind: zombie-king, count: 3, order: enlist, personality: loyal}]
commands:
  - expect: {milestones.infamy: false}
  - siege: {target: millbrook}
  - wait: 0
  - expect: {lastBattle: {target: millbrook, won: true}, milestones.infamy: true}
  - wait: 2h
  - expect: {lastBattle.target: angry-mob}
