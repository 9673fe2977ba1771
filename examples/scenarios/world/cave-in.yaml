# A cave-in damages one room, never the Altar.
ruleset: dungeon
setup:
  quiet: true
  rooms: [{as: mine, kind: crystal-mine, at: [11, 8]}]
  events: [cave-in]
commands:
  - wait: 1m
  - expect: {rooms.mine.damage: 10%, rooms.altar.damage: 0%}
