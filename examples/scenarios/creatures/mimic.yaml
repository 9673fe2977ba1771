# A Mimic works anywhere at 80%, and adds half to the Gold of a Vault.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 0, gold: 100}
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8]}
    - {as: vault, kind: treasure-vault, at: [2, 8]}
    - {as: deep, kind: crystal-mine, at: [8, 14]}
  hallways:
    - {as: mine-way, from: altar, to: mine}
    - {as: vault-way, from: altar, to: vault}
    - {as: deep-way, from: altar, to: deep}
  inhabitants:
    - {as: box, kind: mimic, room: mine}
    - {as: shy, kind: mimic, room: deep, statuses: [terrified]}
    - {as: lean, kind: mimic, unfed: 6}
commands:
  - expect:
      inhabitants.box.efficiency: 0.8
      inhabitants.box.combat.health: 35
      inhabitants.box.combat.attack: 9
      inhabitants.box.combat.defense: 5
      inhabitants.box.combat.speed: 4
  - expect: {inhabitants.shy.efficiency: 0, inhabitants.shy.combat.defense: 10}
  - assign: {who: box, to: vault}
  - expect: {inhabitants.box.efficiency: 0.8, inhabitants.box.combat.defense: 7}
  - expect: {rooms.vault.rates.gold: 2}  # 1 x (1 + 50% + 50% for a Vault far from the entrance)
  - wait: 20h
  - expect: {ledger.gold.spending.inhabitant:mimic/hungry: {above: 0}}
