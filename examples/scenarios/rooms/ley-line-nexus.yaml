# A Nexus amplifies magic within two tiles, and its Battery saves Flux for a burst.
ruleset: dungeon
setup:
  quiet: true
  resources: {food: 500, flux: 490}
  rooms:
    - {as: nexus, kind: ley-line-nexus, at: [14, 8], upgrades: [ley-line-tap, mana-battery, expansion]}
    - {as: near, kind: shadow-library, at: [14, 5]}
  hallways:
    - {from: altar, to: nexus}
  doors:
    - [nexus, near]
  inhabitants:
    - {as: ann, kind: turncoat, room: nexus}
    - {as: bob, kind: turncoat, room: near}
commands:
  - expect: {rooms.nexus.rates.flux: 10, rooms.nexus.capacity: 3}
  - expect: {rooms.near.rates.research: 6.8}  # (3 + 1 neighbour) x (1 + 40% + 30%)
  - wait: 10h
  - expect: {items.mana-charges: 10, resources.flux: 490}  # each hour fills the store, and 10 go into a charge
  - unassign: ann
  - switch: {what: nexus, rule: charge, on: false}
  - wait: 13h
  - use: {on: nexus, rule: discharge}
  - expect: {items.mana-charges: 0, rooms.near.rates.research: 8.8}  # 4 x (1.7 + 50%)
