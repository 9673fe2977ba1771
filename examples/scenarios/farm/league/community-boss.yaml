# Alone, the player fights the Blood Moon Werewolf beside three rivals, and 10,000 damage in all earns the prize.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 10
  events: [blood-moon]
  zombies: [{kind: zombie-king, count: 4, order: enlist, personality: loyal}]
commands:
  - siege: {target: blood-moon-werewolf}
  - wait: 0
  - expect: {resources: {werewolf-damage: {above: 10000}, trophy: 1, soul-essence: 3}, horde.active: 4}
  - award: {prize: blood-moon, stamp: cheat}
  - expect: {rejected: unsuited}
  - award: {prize: champions-purse, stamp: cup-1}
  - expect: {rejected: bad-award, resources.soul-essence: 3}
