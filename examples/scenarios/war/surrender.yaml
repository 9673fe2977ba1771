# A surrender spares every life. The invaders rob the Vault that they came for, and sack the Altar.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  resources: {gold: 1000}
  altarUpgrades: [greater-monument]
  rooms:
    - {as: vault, kind: treasure-vault, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: vault}
  inhabitants:
    - {as: ann, kind: turncoat, room: vault}
commands:
  - wait: 1
  - surrender
  - expect:
      lastInvasion.surrendered: true
      population: 5
      inhabitants.ann.away: false
      rooms.altar.damage: 100%
      altarLevel: 1
  # 1,000 and a minute of interest, x 0.8 for the sacking x 0.5 for the heist
  - expect:
      resources.gold: {atLeast: 400, below: 400.01}
