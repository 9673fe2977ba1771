# Invaders turn aside for a Vault, a Soul Well and a Throne Room before they make for the Altar.
ruleset: dungeon
setup:
  quiet: true
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  rooms:
    - {as: gate, kind: barracks, at: [11, 8]}
    - {as: porch, kind: barracks, at: [15, 8]}
    - {as: vault, kind: treasure-vault, at: [11, 9]}
    - {as: well, kind: soul-well, at: [11, 5]}
    - {as: throne, kind: throne-room, at: [4, 8]}
    - {as: outer, kind: barracks, at: [15, 7]}
  doors:
    - [altar, gate]
    - [gate, porch]
    - [porch, outer]
    - [gate, vault]
    - [gate, well]
    - [altar, throne]
commands:
  - wait: 8  # a move and a sacking each for three Barracks, and then a fourth room that is not the Altar
  - expect: {rooms.altar.damage: 0%, invasion.turns: 7, invasion.morale: 140}
