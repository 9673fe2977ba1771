# In 50 batches, cauldrons give about 10 more Flux, and the Stone about 5 lots of Gold.
ruleset: dungeon
setup:
  quiet: true
  resources: {crystals: 1000, food: 500, flux: 0, gold: 0}
  rooms:
    - {as: bubbling, kind: alchemy-lab, at: [14, 8], upgrades: [experimental-cauldrons, countertops]}
    - {as: golden, kind: alchemy-lab, at: [2, 8], upgrades: [fine-distillation, philosophers-stone]}
  hallways:
    - {from: altar, to: bubbling}
    - {from: altar, to: golden}
  inhabitants:
    - {as: ann, kind: summoned-elemental, room: bubbling}
    - {as: bob, kind: summoned-elemental, room: golden}
commands:
  - dismiss: goblin-1
  - dismiss: goblin-2
  - dismiss: kobold-1
  - dismiss: kobold-2
  - wait: 50h
  - expect: {resources.crystals: 560, rooms.bubbling.capacity: 3}  # 50 x (5 + 4) spent, and two gifts
  - expect: {resources.gold: {atLeast: 7, atMost: 62}, resources.flux: {atLeast: 103, atMost: 128}}
