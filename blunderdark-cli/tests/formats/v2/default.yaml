# Names no pace, and so has the default one.
version: 2
ruleset: dungeon
setup:
  rooms: [{as: pit, kind: gold-mine, at: [2, 0]}]
  doors: [[pit, altar]]
commands:
  - assign: {who: digger-1, to: pit}
  - wait: 2d
