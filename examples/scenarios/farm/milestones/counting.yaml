# An achievement pays when it is reached.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 9
  time: {day: 15, hour: 23}
  resources: {experience: 2499.5, dark-coins: 0, rotten-wood: 100, bones: 100}
  done: {harvest: 49, clear: 24}
  ground: {skull-pile: [[0, 5]]}
  plots: [{as: p, at: [0, 0], size: [9, 1], seed: shambler-seed, ripe: true, statuses: [royal-dressing]}]
  zombies: [{kind: shambler, quality: gold, count: 9}]
  milestones: [first-freak]
commands:
  - harvest: p-1
  - expect: {level: 10, resources.skill-points: 1, resources.soul-essence: 6, resources.experience: 2700}   # 0.5 for the harvest, and 100 twice
  - clear: [0, 5]
  - build: {kind: zombie-plot, at: [0, 1]}
  - wait: 1h
  - expect: {resources.experience: 2900, resources.dark-coins: 154}   # Groundskeeper 50, Ten Plots 100, First Season 50
