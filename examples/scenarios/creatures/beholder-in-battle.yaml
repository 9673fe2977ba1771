# A Beholder's rays ignore armour, its stare stops spells, and its Vault can't be robbed.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500, gold: 1000}
  invasion: {kind: raid, entry: surface-entrance, party: [hero, primordial-titan]}
  rooms:
    - {as: vault, kind: treasure-vault, at: [14, 8]}
  hallways:
    - {as: vault-way, from: altar, to: vault}
  inhabitants:
    - {as: eye, kind: beholder, room: vault, role: defender}
commands:
  - wait: 2
  - expect: {invasion.party.0.wounds: 22}  # 20 + 2 for High fear, whatever the Hero's Defense
  - wait: 1h
  - expect: {rooms.vault.statuses.eye-locked.id: eye-locked}
