# A Dragon's breath burns a whole party.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 40, hour: 8}
  resources: {food: 500, gold: 500}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin, paladin, paladin]}
  rooms:
    - {as: vault, kind: treasure-vault, at: [14, 8]}
  hallways:
    - {as: vault-way, from: altar, to: vault}
  inhabitants:
    - {as: wyrm, kind: dragon, room: vault, role: guard}
commands:
  - wait: 2
  # 40 x 1.2 for the Dragon's fame
  - expect:
      invasion.party.count: 3
      invasion.party.2.combat.health: 48
      invasion.party.2.wounds: 20
  - wait: 1h
  - expect: {lastInvasion.slain: true, inhabitants.wyrm.statuses.veteran.id: veteran}
