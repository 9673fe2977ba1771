# Titles are earned by a hundred quiet days, and by forty invaders slain.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 6
  time: {day: 1, hour: 23}
  events: [horde-invasion]
  resources: {days-unrobbed: 99, invaders-slain: 39}
  zombies: [{as: k, kind: zombie-king, count: 3, order: enlist, personality: loyal}]
commands:
  - siege: {target: demon-king}
  - wait: 0
  - wait: 1h
  - expect: {milestones: {undying: true, invasion-hero: true}, resources.demon-horns-skin: 1}
