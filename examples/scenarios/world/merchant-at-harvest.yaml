# Harvest and High Wealth both raise a merchant's price, and the rich are offered Essence.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 8, hour: 8}
  resources: {gold: 100, wealth: 50}
  events: [merchant]
commands:
  - wait: 1m
  - use: {rule: buy-essence}
  - use: {rule: sell-crystals}
  - expect: {resources.essence: 10, resources.gold: 17.5}     # 10 + 5 + 2.5
