# Discount Day and the Master Builder are good for one room, and a Blueprint Sale for one plan.
ruleset: dungeon
setup:
  quiet: true
  resources: {gold: 100}
  events: [discount-day, master-builder, blueprint-sale]
commands:
  - wait: 1m
  - build: {kind: crystal-mine, at: [0, 0], as: first}
  - expect: {resources.crystals: 129, rooms.first.job.left: 2h}       # 150 - 30 x 0.7
  - build: {kind: crystal-mine, at: [3, 0], as: second}
  - expect: {resources.crystals: 96, rooms.second.job.left: 4h}
  - use: {rule: buy-blueprint}
  - expect: {researched.count: 1, resources.gold: 50}
  - use: {rule: buy-blueprint}
  - expect: {rejected: cooling-down}
