# A working room on floor 10 takes a quarter off a Unique.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 8, hour: 8}
  resources: {gold: 5000, essence: 100}
  floors: [[], [], [], [], [], [], [], [], [], []]
  rooms: [{as: throne, kind: throne-room, floor: 10, at: [0, 0]}]
  links: [{kind: portal, from: altar, to: throne}]
commands:
  - recruit: {kind: dragon}
  - expect: {resources.essence: 25}
