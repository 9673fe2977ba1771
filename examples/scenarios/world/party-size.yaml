# A party is 3 to 5, and one more for each 500 Gold, and two more for High Terror.
ruleset: dungeon
setup:
  time: {day: 31, hour: 8}
  resources: {terror: 50, gold: 1500}
  invasion: {kind: raid, in: 1h}
commands:
  - expect: {invasion.party.count: {atLeast: 8, atMost: 10}}
  - wait: 2h
