# A zombie welcomes one pat for each day outside the Crypt, so a minute outside it at dawn earns no new one.
ruleset: farm
setup:
  quiet: true
  cleared: true
  zombies: [{as: a, kind: shambler, personality: loyal}]
commands:
  - pet: a
  - order: {zombie: a, to: store}
  - wait: 21h 59m
  - order: {zombie: a, to: roam}
  - wait: 1m
  - pet: a
  - expect: {rejected: already-so}
  - wait: 1d
  - pet: a
