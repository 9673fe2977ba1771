# A battle of conjured zombies, which are no part of the farm.
version: 1
ruleset: farm
seed: 2
setup:
  cleared: true
  events: [zombie-rush]
  zombies: [{as: bob, kind: brute}]
commands:
  - rush: {target: zombie-rush, horde: [{kind: brute, count: 24}]}
  - fight: 700
