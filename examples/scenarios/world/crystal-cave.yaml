# A Crystal Cave enriches Mines and magic rooms, and earns a name for Wealth.
ruleset: dungeon
setup:
  quiet: true
  floors: [[], [crystal-cave]]
  rooms:
    - {as: mine, kind: crystal-mine, floor: 2, at: [0, 0]}
    - {as: books, kind: shadow-library, floor: 2, at: [10, 0]}
  links: [{kind: stairs, from: altar, to: mine}, {kind: stairs, from: altar, to: books}]
  inhabitants: [{kind: kobold, room: mine}]
commands:
  - expect:
      rooms.mine.rates.crystals: 10.08        # 5 x 1.2 x 1.2 pure x 1.4
      rooms.books.rates.flux: 0.6             # 0.5 x 1.2
  - wait: 16h
  - expect: {reputation.wealth: 0.25}         # 0.75, less 0.5 of fading
