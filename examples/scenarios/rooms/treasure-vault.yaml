# A Vault beside the Altar, and one four doors from the entrance.
ruleset: dungeon
setup:
  quiet: true
  resources: {gold: 1000, food: 500}
  events: [merchant]
  rooms:
    - {as: vault, kind: treasure-vault, at: [5, 8], upgrades: [cursed-gold, dragons-hoard]}
    - {as: a, kind: barracks, at: [11, 8]}
    - {as: b, kind: barracks, at: [15, 8]}
    - {as: c, kind: barracks, at: [15, 9]}
  doors:
    - [vault, altar]
    - [altar, a]
    - [a, b]
    - [b, c]
  inhabitants:
    - {as: ann, kind: turncoat, room: vault}
commands:
  - expect: {storage.gold: 6000, rooms.vault.rates.corruption: 0.1125}  # 0.25, halved by the Altar, less 10%
  - expect: {rooms.vault.rates.gold: 4.5}  # (1 + 2 cursed) x 1.5 for being far from the entrance
  - use: {on: vault, rule: gilded-statue}
  - expect: {resources.gold: 750, reputation.wealth: 5}
  - wait: 1
  - use: {on: vault, rule: broker-crystals}
  - use: {on: vault, rule: broker-food}
  - expect: {resources.crystals: 50, resources.food: 400, resources.gold: {atLeast: 794, below: 795}}
