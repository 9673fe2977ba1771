# A prisoner can be ransomed for the price of its class, or executed.
ruleset: dungeon
setup:
  quiet: true
  resources: {gold: 0, harmony: 5}
  prisoners: [paladin, rogue, warrior]
commands:
  - use: {rule: ransom}
  - use: {rule: ransom}
  - expect: {resources.gold: 70}              # 50 + 20
  - use: {rule: execute}
  - expect: {resources.corruption: 5, reputation.terror: 2, reputation.harmony: 4, tallies.executions: 1, prisoners.count: 0}
