# A contribution against the Blood Moon Werewolf, and the prizes that a host then awards.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 10
  events: [blood-moon]
  zombies: [{kind: brute, count: 8, order: enlist, personality: loyal}]
commands:
  - siege: {target: blood-moon-werewolf}
  - wait: 0
  - expect: {resources.werewolf-damage: {above: 0}, horde.active: 8}
  - award: {prize: werewolf-slain, stamp: moon-1}
  - award: {prize: werewolf-slain, stamp: moon-1}
  - expect: {rejected: name-taken}
  - award: {prize: blood-moon, stamp: cheat}
  - expect: {rejected: unsuited}
  - award: {prize: champions-purse, stamp: cup-1}
  - award: {prize: hero-of-the-invasion, stamp: horde-1}
  - award: {prize: survivors-bounty, stamp: survival-1, times: 4}
  - expect: {resources.soul-essence: 8, resources.trophy: 1, resources.demon-seed: 1, resources.dark-coins: 1500}
