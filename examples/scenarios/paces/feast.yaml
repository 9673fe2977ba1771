# At the standard pace a feast turns 200 Food into 2 Harmony and good spirits.
version: 2
ruleset: dungeon
setup:
  pace: standard
  quiet: true
  resources: {food: 300}
commands:
  - use: {rule: feast}
  - expect: {resources.food: 100, reputation.harmony: 2, inhabitants.goblin-1.statuses.triumphant.id: triumphant}
