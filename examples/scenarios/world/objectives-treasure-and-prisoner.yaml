# Invaders who free a prisoner and rob the Vault have won, and leave the Altar alone.
ruleset: dungeon
seed: 2
setup:
  quiet: true
  resources: {gold: 1000}
  rooms: [{as: vault, kind: treasure-vault, at: [11, 8]}, {as: cells, kind: torture-chamber, at: [14, 8]}]
  doors: [[altar, vault], [vault, cells]]
  prisoners: [rogue]
  invasion: {kind: raid, party: [paladin], entry: surface-entrance}
commands:
  - wait: 30m
  - expect: {lastInvasion.plundered: true, prisoners.count: 0, rooms.altar.damage: 0%}
  - expect: {resources.gold: {atLeast: 400, below: 400.5}}  # 1,000 x 0.8 x 0.5, and less than half an hour of interest
