# A Mimic in its nest turns a thief.
ruleset: dungeon
seed: 7
setup:
  quiet: true
  resources: {food: 500}
  invasion: {kind: raid, entry: surface-entrance, party: [rogue, paladin]}
  rooms:
    - {as: vault, kind: treasure-vault, at: [14, 8], upgrades: [reinforced-doors, mimic-nest]}
  hallways:
    - {from: altar, to: vault}
  inhabitants:
    - {as: ann, kind: turncoat, room: vault}
    - {as: chest, kind: mimic, room: vault}
commands:
  - dismiss: goblin-1
  - expect: {rooms.vault.capacity: 2, inhabitants.ann.combat.defense: 7, inhabitants.chest.combat.defense: 10}
  - wait: 2
  - expect: {inhabitants.born-turncoat-1.kind: turncoat}
