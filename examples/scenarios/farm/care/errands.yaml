# A zombie on an errand is away for some hours, and brings something back.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 20
  skills: {scavenger: 5}
  resources: {rotten-wood: 0, bones: 0, meat: 0}
  zombies: [{as: z, kind: shambler, count: 4}]
commands:
  - use: {rule: fetch-wood, on: z-1}
  - use: {rule: fetch-bones, on: z-2}
  - use: {rule: forage, on: z-3}
  - use: {rule: salvage, on: z-4}
  - pet: z-1
  - expect: {rejected: absent}
  - wait: 8h
  - expect: {resources.rotten-wood: 6.5, resources.bones: 5.2, resources.meat: 5.2, resources.iron-scraps: 2.6, resources.energy: 75}   # each x (1 + 0.2 + 0.1)
