# Rare Materials allow one room beyond its limit, but never a second Throne Room.
ruleset: dungeon
setup:
  quiet: true
  resources: {crystals: 1000, gold: 1000, essence: 300}
  floors: [[], [], []]
  research: [royal-architecture]
  rooms: [{kind: spawning-pool, at: [0, 0]}, {kind: throne-room, at: [0, 10]}]
  events: [rare-materials]
commands:
  - wait: 1m
  - build: {kind: throne-room, at: [14, 14]}
  - expect: {rejected: limit-reached}
  - build: {kind: spawning-pool, at: [3, 0]}
  - build: {kind: spawning-pool, at: [6, 0]}
  - expect: {rejected: limit-reached}
