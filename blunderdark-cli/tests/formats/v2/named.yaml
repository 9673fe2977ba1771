# Names its pace.
version: 2
ruleset: dungeon
setup:
  pace: quick
  rooms: [{as: pit, kind: gold-mine, at: [2, 0]}]
  doors: [[pit, altar]]
commands:
  - assign: {who: digger-1, to: pit}
  - wait: 2d
