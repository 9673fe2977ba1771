# The eleventh zombie goes to the Crypt, which holds twenty for each level.
ruleset: farm
setup:
  quiet: true
  cleared: true
  plots: [{as: p, at: [0, 0], seed: shambler-seed, ripe: true}]
  level: 6
  resources: {stone: 40, bones: 40}
  zombies: [{kind: shambler, count: 15}]
commands:
  - harvest: p
  - expect: {zombies.zombie-1.duty: store, horde: {active: 15, limit: 15, crypt: 20}}   # five more from level 5
  - order: {zombie: zombie-1, to: roam}
  - expect: {rejected: no-room}
  - upgrade: crypt
  - wait: 4h
  - expect: {horde: {limit: 17, crypt: 40}}
  - release: shambler-1
  - expect: {resources.corpse-parts: 1, resources.bones: {atLeast: 1}}
