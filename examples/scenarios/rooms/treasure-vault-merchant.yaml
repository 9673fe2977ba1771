# A Dragon's Hoard draws a rare merchant.
ruleset: dungeon
seed: 15
setup:
  resources: {gold: 500, food: 500}
  events: [rare-merchant]
  rooms:
    - {as: vault, kind: treasure-vault, at: [14, 8], upgrades: [reinforced-doors, dragons-hoard]}
  hallways:
    - {from: altar, to: vault}
commands:
  - wait: 1
  - use: {rule: buy-rare-essence}
  - use: {rule: buy-legendary-weapons}
  - expect: {resources.gold: 0.016666, resources.essence: 20, items.legendary-weapons: 1}  # a minute of interest is left
  - wait: 3d
  - expect: {omens.rare-merchant.begun: true}  # another has come
