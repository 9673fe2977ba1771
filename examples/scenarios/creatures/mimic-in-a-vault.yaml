# No thief gets past a Mimic in a Vault.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500}
  invasion: {kind: raid, entry: surface-entrance, party: [rogue, paladin]}
  rooms:
    - {as: vault, kind: treasure-vault, at: [14, 8]}
  hallways:
    - {as: vault-way, from: altar, to: vault}
  inhabitants:
    - {as: box, kind: mimic, room: vault, role: guard}
commands:
  - wait: 1
  - expect: {prisoners.0.class: rogue}
  - wait: 1h
