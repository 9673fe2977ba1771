# The basic recipes, the queue, the inventory, and where traps can go.
ruleset: dungeon
setup:
  quiet: true
  resources: {food: 500, corruption: 3}
  rooms:
    - {as: shop, kind: trap-workshop, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: shop}
  inhabitants:
    - {as: ann, kind: turncoat}
    - {as: bob, kind: turncoat}
commands:
  - craft: {in: shop, recipe: pit-trap}
  - expect: {rejected: unstaffed}
  - assign: {who: ann, to: shop}
  - craft: {in: shop, recipe: pit-trap}
  - craft: {in: shop, recipe: spike-trap}
  - craft: {in: shop, recipe: alarm-trap}
  - craft: {in: shop, recipe: magic-ward}
  - craft: {in: shop, recipe: fear-glyph}
  - expect:
      resources.crystals: 107
      resources.gold: 16
      resources.flux: 45
      resources.corruption: 0
      rooms.shop.fear: 2
  - craft: {in: shop, recipe: teleport-trap}
  - expect: {rejected: locked}
  - wait: 2h
  - expect: {rooms.shop.orders.0.progress: 50%, rooms.shop.orders.count: 5}
  - wait: 2h
  - expect: {traps.count: 1}
  - assign: {who: bob, to: shop}
  - assign: {who: goblin-1, to: shop}
  - expect: {rejected: room-full}
  - wait: 640  # 4 x 240 / 1.5
  - expect: {traps.count: 5, rooms.shop.orders.count: 0}
  - place: {trap: spike-trap, room: shop}
  - place: {trap: pit-trap, room: shop}
  - expect: {rejected: no-slot}
  - place: {trap: pit-trap, room: hall, at: [11, 8]}
  - place: {trap: alarm-trap, room: hall, at: [11, 8]}
  - expect: {rejected: occupied}
  - lift: {room: shop, at: [14, 8]}
  - expect: {traps.count: 4, rooms.hall.traps.count: 1}
