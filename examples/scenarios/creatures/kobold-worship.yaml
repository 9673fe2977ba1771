# A Kobold works 30% harder in a room with a Dragon's Hoard Core.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8], features: [dragons-hoard-core]}
  hallways:
    - {as: hall, from: altar, to: mine}
  inhabitants:
    - {as: kip, kind: kobold, room: mine}
commands:
  - expect: {inhabitants.kip.efficiency: 1.5, rooms.mine.rates.crystals: 9}  # 5 x (1 + 20% + 30%) x (1 + 20% pure)
  - wait: 1h
