# One happy zombie in ten brings a bone each morning.
ruleset: farm
seed: 1
setup:
  quiet: true
  cleared: true
  resources: {bones: 0}
  time: {day: 1, hour: 6}
  buildings: [{kind: mausoleum, at: [10, 10], level: 2}, {kind: mausoleum, at: [14, 10], level: 2}]
  zombies: [{kind: shambler, count: 40, happiness: 100}]
commands:
  - wait: 1h
  - expect: {resources.bones: {atLeast: 1, atMost: 9}}
