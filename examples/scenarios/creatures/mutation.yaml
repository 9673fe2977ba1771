# From 25 Corruption workers mutate, unless a Corruption Seal shelters them.
ruleset: dungeon
seed: 2
setup:
  time: {day: 1, hour: 8}
  resources: {food: 500, corruption: 30, gold: 0}
  rooms:
    - {as: grove, kind: mushroom-grove, at: [14, 8], upgrades: [giant-mushrooms]}
    - {as: mine, kind: crystal-mine, at: [2, 8], features: [corruption-seal]}
  hallways:
    - {as: grove-way, from: altar, to: grove}
    - {as: mine-way, from: altar, to: mine}
  inhabitants:
    - {as: gob, kind: goblin, room: grove}
    - {as: safe, kind: goblin, room: mine}
    - {as: lord, kind: demon-lord}
commands:
  - wait: 29d
  - expect: {inhabitants.gob.statuses.mutated.id: mutated, inhabitants.safe.statuses.count: 0}
