# A rebel demon that takes the Altar ends the game, and only waiting is still allowed.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: demon-betrayal}
commands:
  - expect: {defeat: null}
  - wait: 30m
  - expect: {defeat: usurped}
  - build: {kind: crystal-mine, at: [11, 8]}
  - expect: {rejected: game-over}
  - wait: 1d
