# In the Season of Darkness a Death Knight can be called, once.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 14, hour: 23}
  resources: {gold: 300, corruption: 120, essence: 50}
  rooms: [{kind: barracks, at: [4, 8]}]
commands:
  - use: {rule: call-a-dark-champion}
  - expect: {rejected: locked}
  - wait: 1h
  - use: {rule: call-a-dark-champion}
  - expect: {inhabitants.born-death-knight-1.kind: death-knight, resources.essence: 25}
  - use: {rule: call-a-dark-champion}
  - expect: {rejected: cooling-down}
