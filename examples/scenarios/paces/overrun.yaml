# At the standard pace a fifth lost defense ends the game. Any loss clears renown.
version: 2
ruleset: dungeon
setup:
  pace: standard
  quiet: true
  invasion: {kind: raid, entry: surface-entrance, party: [warrior]}
  resources: {disgrace: 4, renown: 6}
commands:
  - wait: 1h
  - expect: {tallies.disgrace: 5, tallies.renown: 0, defeat: overrun}
  - dismiss: goblin-1
  - expect: {rejected: game-over}
