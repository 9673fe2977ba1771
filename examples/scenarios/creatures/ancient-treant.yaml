# A Treant has half its power for 10 days, never moves, and bears something in each season.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 1, hour: 8}
  resources: {food: 500, essence: 100, corruption: 40}
  milestones: [treant-awakened]
  rooms:
    - {as: grove, kind: mushroom-grove, at: [14, 8], upgrades: [giant-mushrooms]}
    - {as: pit, kind: torture-chamber, at: [2, 8]}
  hallways:
    - {as: grove-way, from: altar, to: grove}
    - {as: pit-way, from: altar, to: pit}
  inhabitants:
    - {as: gob, kind: goblin, room: grove}
commands:
  - recruit: {kind: ancient-treant, as: oak}
  - expect:
      inhabitants.oak.statuses.sapling.id: sapling
      rooms.pit.fear: 3
      inhabitants.oak.combat.health: 150
      inhabitants.oak.combat.attack: 12
      inhabitants.oak.combat.defense: 10
      inhabitants.oak.combat.speed: 1
  # 8 x (1 + 100% + 20% well fed) x (1 + 25% day + 20% floor + 50% Growth + 50%)
  - expect:
      rooms.grove.rates.food: 43.12
  - wait: 2h
  - expect: {resources.corruption: 30}
  - assign: {who: oak, to: grove}
  - unassign: oak
  - expect: {rejected: immobile}
  - wait: 10d
  - expect: {rooms.pit.fear: 1}
  - wait: 12d
  # Food: 50 at each of Harvest's midnights, x 2.2 for the Grove, x 1.7 for four days as a sapling and x 2.2 for three.
  # Flux: 20 at two midnights, x 1.8 in Storms.
  - expect:
      ledger.essence.income.inhabitant:ancient-treant: 6
      ledger.food.income.inhabitant:ancient-treant: 1474
      ledger.flux.income.inhabitant:ancient-treant: 72
