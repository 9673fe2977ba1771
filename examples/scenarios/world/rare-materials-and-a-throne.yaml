# Rare Materials don't stand in the way of the first Throne Room.
ruleset: dungeon
setup:
  quiet: true
  resources: {crystals: 200, gold: 300, essence: 100}
  floors: [[], [], []]
  research: [royal-architecture]
  events: [rare-materials]
commands:
  - wait: 1m
  - build: {kind: throne-room, at: [14, 14]}
  - expect: {resources.gold: 0, omens.count: 0}
