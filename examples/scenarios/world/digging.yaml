# Floor n costs 50n Crystals, and 5 Essence for each floor past the third. It takes n days and yields 10 Essence.
ruleset: dungeon
setup:
  quiet: true
  resources: {crystals: 1000}
commands:
  - dig: 3
  - expect: {rejected: no-such-floor}
  - dig: 2
  - wait: 47h
  - expect: {floors.count: 1, resources.essence: 0}
  - wait: 1h
  - expect: {floors.count: 2, resources.essence: 10, ledger.crystals.spending.digging: 100}
  - dig: 3
  - wait: 3d
  - dig: 4
  - expect: {resources.essence: 15, ledger.crystals.spending.digging: 450}    # 20 - 5; 100 + 150 + 200
