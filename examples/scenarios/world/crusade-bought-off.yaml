# 200 Corruption calls a Crusade, which waits for the grace period. Tribute buys 60 days.
ruleset: dungeon
setup:
  time: {day: 37, hour: 8}
  resources: {corruption: 250, gold: 100, food: 500}
commands:
  - wait: 39h
  - expect: {invasion: null}
  - wait: 2h
  - expect: {invasion.kind: crusade, invasion.party.count: {atLeast: 20, atMost: 30}}
  - use: {rule: pay-tribute}
  - expect: {invasion: null, tallies.truce-days: 60}
  - wait: 2d
  - expect: {invasion: null, tallies.truce-days: 58}
