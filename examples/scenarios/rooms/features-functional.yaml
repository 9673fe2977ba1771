# An Efficiency Enchantment, a Fear Ward, a Corruption Seal and Resource Converters.
ruleset: dungeon
setup:
  quiet: true
  resources: {food: 500}
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8], features: [efficiency-enchantment, resource-converter]}
    - {as: well, kind: soul-well, at: [2, 8], features: [fear-ward, corruption-seal]}
    - {as: cells, kind: torture-chamber, at: [8, 2], features: [corruption-seal]}
    - {as: vault, kind: treasure-vault, at: [8, 14], features: [resource-converter]}
  hallways:
    - {from: altar, to: mine}
    - {from: altar, to: well}
    - {from: altar, to: cells}
    - {from: altar, to: vault}
  inhabitants:
    - {as: ann, kind: turncoat, room: mine}
    - {as: timid, kind: kobold, room: well}
    - {as: bob, kind: turncoat, room: cells, statuses: [stout-hearted]}
    - {as: cat, kind: turncoat, room: vault}
commands:
  - expect: {rooms.mine.rates.crystals: 7, inhabitants.timid.scared: false, rooms.well.work.raising.pace: 0.5}
  - switch: {what: mine, rule: make-gold, on: true}
  - switch: {what: vault, rule: make-crystals, on: true}
  # 7, and 1.5 far from the entrance, less 20%
  - expect: {rooms.mine.rates.gold: 5.6, rooms.vault.rates.crystals: 1.2}
  - wait: 1h
  - expect: {resources.corruption: 0, resources.crystals: 151.2, resources.gold: 25.6}
