# A backlash halves what magic rooms make.
ruleset: dungeon
setup:
  quiet: true
  rooms: [{as: library, kind: shadow-library, at: [11, 8]}]
  doors: [[library, altar]]
  inhabitants: [{kind: goblin, room: library}]
  events: [arcane-backlash]
commands:
  - expect: {rooms.library.rates.research: 4.4}   # (3 + 1 for the Altar next door) x 1.1 for its aura
  - wait: 1
  - expect: {rooms.library.rates.research: 2.2}
