# From level 22 the raiders are witch hunters or a rival's undead.
ruleset: farm
seed: 1
setup:
  quiet: true
  cleared: true
  level: 22
  events: [raid-warning]
  resources: {days-unrobbed: 99}
  milestones: [infamy, the-ring]
  time: {day: 1, hour: 22}
  buildings: [{kind: waypoint, at: [8, 2]}, {kind: waypoint, at: [10, 5]}, {kind: waypoint, at: [12, 3]}]
  zombies: [{kind: zombie-king, quality: iridium, count: 12, at: [10, 4], order: patrol, personality: loyal}]
commands:
  - wait: 2h
  - expect: {lastBattle.won: true, milestones: {not-today: true, hold-the-line: true, the-undying: true}, ground.corpse.count: 1}
