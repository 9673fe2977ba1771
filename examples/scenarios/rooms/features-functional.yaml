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
  # The Enchantment's 20% does not add to the 20% of a pure Mine.
  - expect: {rooms.mine.rates.crystals: 6, inhabitants.timid.scared: false, rooms.well.work.raising.pace: 0.5}
  - switch: {what: mine, rule: make-gold, on: true}
  - switch: {what: vault, rule: make-crystals, on: true}
  # 6 and 1, less 20%
  - expect: {rooms.mine.rates.gold: 4.8, rooms.vault.rates.crystals: 0.8}
  - wait: 1h
  - expect: {resources.corruption: 0, resources.crystals: 150.8, resources.gold: 24.8}
