# Elder Runes, a Time Dilation Field and a Phylactery.
ruleset: dungeon
setup:
  quiet: true
  resources: {food: 500, flux: 500}
  rooms:
    - {as: runic, kind: crystal-mine, at: [14, 8], features: [elder-runes, efficiency-enchantment]}
    - {as: beside, kind: crystal-mine, at: [14, 5]}
    - {as: quick, kind: mushroom-grove, at: [2, 8], features: [time-dilation-field]}
    - {as: crypt, kind: barracks, at: [8, 2], features: [phylactery]}
  hallways:
    - {from: altar, to: runic}
    - {from: altar, to: quick}
    - {from: altar, to: crypt}
  doors:
    - [runic, beside]
  inhabitants:
    - {as: ann, kind: turncoat, room: runic}
    - {as: bob, kind: turncoat, room: beside}
    - {as: cat, kind: turncoat, room: quick}
commands:
  # 5 x (1.4 + 50%); beside a magic room, and so not pure
  - expect: {rooms.runic.rates.crystals: 9.5, rooms.beside.rates.crystals: 6}
  - expect: {rooms.crypt.rates.corruption: 4.5}
  - wait: 1h
  - expect: {resources.flux: 498, rooms.quick.rates.food: 26.52}  # 8 x (1 + 20% fed + 50%) x 1.95
  - wait: 10d
  - expect: {inhabitants.cat.statuses.aged.stacks: 1, inhabitants.cat.efficiency: 0.95}
  - wait: 2d
  - expect: {rooms.quick.statuses.dilated: null}  # the Flux has run out
