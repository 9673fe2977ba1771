# An entry for a tournament: the arena is safe, and counts the waves that were outlasted.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 8
  zombies: [{kind: brute, count: 4, order: enlist, personality: loyal}]
commands:
  - siege: {target: shambler-trial}
  - expect: {rejected: locked}
  - siege: {target: zombie-arena}
  - wait: 0
  - expect: {resources.arena-waves: {atLeast: 2}, horde.active: 4, lastBattle.losses: 0}
