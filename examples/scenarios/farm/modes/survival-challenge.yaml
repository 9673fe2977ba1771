# The nightly waves grow by half each time, until one gets through.
ruleset: farm
setup:
  quiet: true
  cleared: true
  events: [survival-challenge]
  zombies: [{kind: ghoul, count: 3, order: follow, personality: loyal}]
commands:
  - wait: 2d
  - expect: {resources.nights-survived: 2}
  - wait: 40d
  - expect: {done.robbed: 1}
