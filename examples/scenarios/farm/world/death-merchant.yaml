# Checks what the Death Merchant offers.
ruleset: farm
setup:
  quiet: true
  cleared: true
  events: [death-merchant]
  resources: {dark-coins: 1800, soul-essence: 8, jewels: 1}
commands:
  - use: {rule: buy-a-scroll}
  - use: {rule: buy-a-soulstone}
  - use: {rule: buy-a-catalyst}
  - use: {rule: sell-jewels}
  - expect: {resources.dark-coins: 100, resources.resurrection-scroll: 2, resources.soulbound-artifact: 1, milestones.valued-customer: true}
