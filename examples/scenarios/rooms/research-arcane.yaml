# Checks the projects of the arcane branch of research.
ruleset: dungeon
setup:
  quiet: true
  resources: {research: 30}
  research: [elemental-control, enchanting, time-magic]
  rooms:
    - {as: library, kind: shadow-library, at: [14, 8]}
  hallways:
    - {from: altar, to: library}
  inhabitants:
    - {as: spark, kind: summoned-elemental, room: library}
commands:
  - expect: {rooms.library.rates.research: 6.75}  # 3 x 1.2 x 1.5 alone x (1 + 15% + 10%)
  - research: alchemy
  - expect: {researching.left: 1d 4h 48m}  # 36 hours / 1.25
