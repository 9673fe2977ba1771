# The Death Merchant sells seeds out of season, and scrolls.
ruleset: farm
setup:
  quiet: true
  cleared: true
  events: [death-merchant]
  resources: {dark-coins: 1800, soul-essence: 25}
commands:
  - use: {rule: buy-a-summon-scroll}
  - use: {rule: buy-a-frost-seed}
  - use: {rule: buy-a-pumpkin-seed}
  - use: {rule: buy-a-royal-seed}
  - expect: {resources: {dark-coins: 0, soul-essence: 0, summon-scroll: 1, frost-seed: 1, pumpkin-seed: 1, royal-seed: 1}}
