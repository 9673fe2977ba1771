# Checks what the Merchant Caravan offers.
ruleset: farm
setup:
  quiet: true
  cleared: true
  events: [merchant-caravan]
  resources: {rotten-wood: 20, goblin-friendship: 3}
commands:
  - use: {rule: wood-for-iron}
  - use: {rule: buy-a-pig}
  - expect: {resources.iron-scraps: 6, resources.livestock: 3}
