# A merchant buys and sells for one day, and by daylight hires out a guard.
ruleset: dungeon
setup:
  quiet: true
  resources: {crystals: 100, food: 100, flux: 50, gold: 200}
  rooms: [{kind: crystal-mine, at: [11, 8]}]
  events: [merchant]
commands:
  - wait: 1m
  - use: {rule: sell-crystals}
  - use: {rule: sell-food}
  - use: {rule: sell-flux}
  - expect: {resources.gold: 230, resources.crystals: 0, resources.food: 0, resources.flux: 0}
  - use: {rule: buy-crystals}
  - use: {rule: buy-food}
  - use: {rule: buy-flux}
  - use: {rule: hire-a-guard}
  - expect: {resources.gold: 40, resources.crystals: 100, resources.food: 100, resources.flux: 50, population: 5}
  - use: {rule: buy-essence}
  - expect: {rejected: locked}
  - wait: 1d
  - use: {rule: sell-crystals}
  - expect: {rejected: not-offered}
