# Corruption above 50 earns Chaos at Harmony's expense. High Chaos raises production and draws demons and Mimics.
ruleset: dungeon
setup:
  quiet: true
  resources: {chaos: 49, harmony: 10, corruption: 52, food: 500, gold: 50, essence: 10}
  altarUpgrades: [greater-monument]
  rooms: [{as: mine, kind: crystal-mine, at: [11, 8]}]
  doors: [[altar, mine]]
commands:
  - wait: 1d
  - assign: {who: kobold-1, to: mine}
  - expect: {reputation.chaos: 50, reputation.harmony: 9, rooms.mine.rates.crystals: 8.97}    # 7.8 x 1.15
  - recruit: {kind: mimic}
  - expect: {ledger.gold.spending.recruiting: 16.5}   # 30 x (1 - 25% Growth - 20%)
  - recruit: {kind: imp}                              # takes 3.75 Corruption
  - wait: 1d
  - expect: {reputation.chaos: 49.5}
