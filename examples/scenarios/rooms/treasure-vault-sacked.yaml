# Reinforced Doors halve a sacking's damage, and a Trap Workshop next door keeps the Gold safe.
# With this seed they have come for the Well and the Circle, and rob the Vault only in passing.
ruleset: dungeon
seed: 3
setup:
  quiet: true
  resources: {gold: 400}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  rooms:
    - {as: vault, kind: treasure-vault, at: [14, 8], upgrades: [reinforced-doors]}
    - {as: shop, kind: trap-workshop, at: [14, 6]}
    - {as: well, kind: soul-well, at: [2, 2]}
    - {as: circle, kind: summoning-circle, at: [2, 14]}
  hallways:
    - {from: altar, to: vault}
    - {from: altar, to: shop}
commands:
  - wait: 2
  - expect: {resources.gold: 400.033333, rooms.vault.damage: {atLeast: 10%, atMost: 20%}}  # with two minutes of interest
