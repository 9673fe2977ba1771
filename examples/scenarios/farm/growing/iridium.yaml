# Iridium quality takes perfect care (40 + 30 + 10 + 10) and a roll of at least 5 out of 10.
ruleset: farm
setup:
  quiet: true
  cleared: true
  time: {day: 31, hour: 8}
  weather: fog
  plots: [{as: p, at: [0, 0], size: [8, 1], seed: shambler-seed, statuses: [dark-essence]}]
commands:
  - expect: {buildings.p-1.crop.score: 90}
  - wait: 64m
  - harvest: p-1
  - harvest: p-2
  - harvest: p-3
  - harvest: p-4
  - harvest: p-5
  - harvest: p-6
  - harvest: p-7
  - harvest: p-8
  - expect: {milestones.perfect-specimen: true, resources.soul-fragment: {atLeast: 1}}
