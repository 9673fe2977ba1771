# A cowardly zombie runs when it is down to a quarter of its health.
ruleset: farm
setup:
  quiet: true
  cleared: true
  zombies: [{as: bob, kind: shambler, wounds: 80%, statuses: [cowardly], personality: loyal}]
commands:
  - siege: {target: millbrook, squad: [bob]}
  - wait: 0
  - expect: {lastBattle: {won: false, losses: 0, slain: 0}, zombies.bob.wounds: 80%}
