# Demons attack the farm, and the Demon King can be fought once a day at no risk.
ruleset: farm
setup:
  quiet: true
  cleared: true
  time: {day: 1, hour: 22}
  events: [horde-invasion]
  zombies: [{as: k, kind: zombie-king, count: 3, at: [10, 4], order: patrol, personality: loyal}]
commands:
  - wait: 1h
  - expect: {lastBattle: {target: demon-host, won: true}, resources.invaders-slain: {atLeast: 3, atMost: 5}}   # the rest run when half have fallen
  - siege: {target: demon-king, squad: [k-1, k-2, k-3]}
  - wait: 0
  - expect: {resources.invaders-slain: {atLeast: 9, atMost: 11}, resources.demon-king-damage: {above: 900}, horde.active: 3}
