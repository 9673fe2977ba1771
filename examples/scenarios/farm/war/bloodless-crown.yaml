# Taking the Capital without a loss is an achievement.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 50
  skills: {fortitude: 5, berserker-horde: 5}
  conquered: [sunward]
  buildings: [{kind: command-center, at: [0, 10]}]
  zombies: [{kind: zombie-king, quality: iridium, level: 10, count: 30, order: enlist, personality: loyal, happiness: 100}]
commands:
  - siege: {target: capital-city}
  - wait: 0
  - expect: {lastBattle: {won: true, losses: 0}, milestones.bloodless-crown: true}
