# More than 1,000 Gold earns Wealth. High Wealth takes 15% off rooms that cost Gold.
ruleset: dungeon
setup:
  quiet: true
  resources: {wealth: 49, gold: 1010}
  altarUpgrades: [greater-monument]
commands:
  - wait: 16h
  - expect: {reputation.wealth: 50}
  - build: {kind: barracks, at: [0, 0]}
  - build: {kind: crystal-mine, at: [0, 5]}
  - expect: {ledger.gold.spending.building: 17, ledger.crystals.spending.building: 72.5}    # 50 x 0.85 + 30
  - wait: 1d
  - expect: {reputation.wealth: 49.5}
