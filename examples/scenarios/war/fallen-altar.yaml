# A fallen Altar still connects rooms and gives its gift, but has no aura and can't be upgraded.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [warrior]}
  resources: {food: 400, gold: 100}
commands:
  - wait: 20
  - upgrade: {room: altar, to: greater-monument}
  - expect: {rejected: not-working}
  - build: {kind: crystal-mine, at: [11, 8], as: mine}
  - connect: [mine, altar]
  - wait: 7h
  - assign: {who: kobold-1, to: mine}
  - expect: {rooms.altar.damage: 100%, rooms.mine.rates.crystals: 7.2}  # 5 x 1.2 x (1 + 20% pure)
  - wait: 9h
  - expect: {resources.gold: 101}
