# A Hungry Dragon eats the inhabitant that the player offers, or anyone if none is offered.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 0, gold: 200}
  inhabitants:
    - {as: wyrm, kind: dragon, unfed: 6}
commands:
  - use: {on: goblin-1, rule: feed-to-dragon}
  - expect: {inhabitants.goblin-1: null, inhabitants.wyrm.hungry: false, population: 4}
  - wait: 16h
  - expect: {inhabitants.wyrm.hungry: false, population: 3}
