# A meal is due after each day outside the Crypt, so a minute inside it at dawn dodges nothing.
ruleset: farm
setup:
  quiet: true
  cleared: true
  zombies: [{as: a, kind: ancient-one, personality: loyal}]
commands:
  - wait: 21h 59m
  - order: {zombie: a, to: store}
  - wait: 1m
  - order: {zombie: a, to: roam}
  - wait: 23h 59m
  - order: {zombie: a, to: store}
  - wait: 1m
  - order: {zombie: a, to: roam}
  - expect: {zombies.a.freshness: 95%}
