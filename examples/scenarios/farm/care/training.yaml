# The next level takes 20 experience times the current level, and adds 5% to health and attack.
ruleset: farm
setup:
  quiet: true
  cleared: true
  research: [drill-manuals]
  time: {day: 1, hour: 11}
  buildings:
    - {as: dummy, kind: training-dummy, at: [0, 0]}
    - {as: yard, kind: training-grounds, at: [0, 10]}
  zombies:
    - {as: slow, kind: shambler, order: {attend: dummy}, personality: loyal}
    - {as: keen, kind: shambler, mutations: [quick-study, two-heads], order: {attend: yard}, personality: loyal}
commands:
  - wait: 9h
  - expect: {zombies.slow: {experience: 7.5, level: 1}, zombies.keen: {experience: 27, level: 2}}   # three times 2 x 1.25; 4 x 2.25
  - expect: {zombies.keen: {health: 105, attack: 11}}   # drilled, too
