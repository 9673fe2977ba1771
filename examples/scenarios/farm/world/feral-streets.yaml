# The city's dogs, sprinters and screamers overrun a slow squad.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 20
  zombies: [{kind: tree-zombie, count: 6, order: enlist, personality: loyal}]
commands:
  - travel: abandoned-city
  - siege: {target: feral-streets}
  - wait: 0
  - expect: {lastBattle.won: false, resources.hound-specimen: 0}
