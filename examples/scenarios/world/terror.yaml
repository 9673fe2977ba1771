# Three frightening rooms earn Terror at Harmony's expense. High Terror changes prices and stiffens the defenders.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}                    # Storms, when nothing here is on offer
  resources: {terror: 49, harmony: 10, crystals: 1000, gold: 200, food: 500, research: 100, corruption: 5}
  altarUpgrades: [greater-monument]
  research: [advanced-manufacturing]
  rooms:
    - {as: books, kind: shadow-library, at: [8, 5], upgrades: [forbidden-tomes]}
    - {as: a, kind: breeding-pits, at: [5, 5]}
    - {as: b, kind: breeding-pits, at: [2, 5]}
    - {as: c, kind: breeding-pits, at: [2, 2]}
  doors: [[altar, books], [books, a], [a, b], [b, c]]
commands:
  - wait: 16h
  - expect: {reputation.terror: 50, reputation.harmony: 9, inhabitants.goblin-1.combat.defense: 2}    # 10 - 0.5 - 0.5 of fading
  - recruit: {kind: skeleton}
  - recruit: {kind: myconid}
  - build: {kind: dark-forge, at: [15, 15]}
  - research: necromancy-mastery
  - expect:
      ledger.crystals.spending.recruiting: 12 # 15 - 20%
      ledger.food.spending.recruiting: 7.5    # 5 + 50%
      ledger.crystals.spending.building: 64   # 80 - 20%
      ledger.research.spending.research: 80   # 100 - 20%
  - disconnect: [altar, books]
  - wait: 1d
  - expect: {reputation.terror: 49.5}
