# Four Zombie Kings outlast the rivals in the arena, and wear down the Demon King.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 8
  events: [horde-invasion]
  zombies: [{kind: zombie-king, count: 4, order: enlist, personality: loyal}]
commands:
  - siege: {target: zombie-arena}
  - wait: 0
  - expect: {resources.soul-essence: 5}
  - siege: {target: demon-king}
  - wait: 0
  - expect: {resources.demon-seed: 1}
