# Checks a Goblin's work bonuses, its bonus from other Goblins, and its gadgets.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500, crystals: 500, gold: 200}
  rooms:
    - {as: lab, kind: alchemy-lab, at: [14, 8]}
    - {as: shop, kind: trap-workshop, at: [2, 8]}
    - {as: forge, kind: dark-forge, at: [8, 3]}
    - {as: vault, kind: treasure-vault, at: [8, 14]}
  hallways:
    - {as: lab-way, from: altar, to: lab}
    - {as: shop-way, from: altar, to: shop}
    - {as: forge-way, from: altar, to: forge}
    - {as: vault-way, from: altar, to: vault}
  inhabitants:
    - {as: gob, kind: goblin, room: lab}
commands:
  - expect:
      inhabitants.gob.efficiency: 1.2
      inhabitants.gob.combat.health: 15
      inhabitants.gob.combat.attack: 3
      inhabitants.gob.combat.defense: 1
      inhabitants.gob.combat.speed: 6
  - assign: {who: gob, to: shop}
  - craft: {in: shop, recipe: pit-trap}
  - expect: {inhabitants.gob.efficiency: 1.15}
  - assign: {who: gob, to: forge}
  - craft: {in: forge, recipe: weapons}
  - expect: {inhabitants.gob.efficiency: 1.2}
  - assign: {who: goblin-1, to: forge}
  - expect: {inhabitants.gob.efficiency: 1.3}  # one other of the tribe
  - assign: {who: goblin-2, to: vault}
  - expect: {rooms.vault.rates.gold: 1.75}  # 25%, and 50% for a Vault far from the entrance
  - use: {on: gob, rule: gadgets}
  - expect: {inhabitants.goblin-2.efficiency: 1.1}
  - wait: 3d
  - expect:
      ledger.gold.spending.inhabitant:goblin: {above: 0}
      ledger.crystals.income.inhabitant:goblin: {above: 0}
