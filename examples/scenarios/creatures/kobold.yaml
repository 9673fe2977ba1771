# Checks a Kobold's work bonuses, its pack bonus, and its bonuses for dragons and Gold.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500}
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8]}
    - {as: forge, kind: dark-forge, at: [14, 6]}
    - {as: shop, kind: trap-workshop, at: [2, 8]}
    - {as: vault, kind: treasure-vault, at: [8, 14], upgrades: [reinforced-doors, dragons-hoard]}
  hallways:
    - {as: mine-way, from: altar, to: mine}
    - {as: forge-way, from: altar, to: forge}
    - {as: shop-way, from: altar, to: shop}
    - {as: vault-way, from: altar, to: vault}
  inhabitants:
    - {as: kip, kind: kobold, room: mine}
commands:
  - expect:
      inhabitants.kip.efficiency: 1.2
      inhabitants.kip.combat.health: 12
      inhabitants.kip.combat.attack: 2
      inhabitants.kip.combat.defense: 1
      inhabitants.kip.combat.speed: 7
  - expect: {rooms.mine.rates.gold: {above: 0}}  # smelted next door
  - assign: {who: kobold-1, to: mine}
  - expect: {inhabitants.kip.efficiency: 1.25}
  - assign: {who: kip, to: shop}
  - craft: {in: shop, recipe: pit-trap}
  - expect: {inhabitants.kip.efficiency: 1.2}
  - assign: {who: kip, to: vault}
  # The Vault's own 1 x (1 + 15% + 30% for the Hoard + 50% for a Vault far from the entrance)
  - expect:
      inhabitants.kip.efficiency: 1.3
      rooms.vault.rates.gold: 1.95
  - wait: 1h
