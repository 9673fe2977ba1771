# 15 Gold an hour and a fifth more by day, on top of 100.
version: 1
ruleset: dungeon
setup:
  rooms: [{as: pit, kind: gold-mine, at: [2, 0]}]
  doors: [[pit, altar]]
commands:
  - assign: {who: digger-1, to: pit}
  - wait: 1h
  - expect: {resources.gold: 118}
