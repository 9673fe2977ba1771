# No invasion comes in the first 30 days, and the first comes 10 to 15 days later.
ruleset: dungeon
setup:
  rooms: [{as: grove, kind: mushroom-grove, at: [8, 11]}]
  doors: [[altar, grove]]
  inhabitants: [{kind: kobold, room: grove}]
commands:
  - wait: 37d 15h                             # the end of day 38, before the earliest warning
  - expect: {invasion: null, lastInvasion: []}
  - wait: 7d 3h                               # early on day 46
  - expect: {lastInvasion.altar-fell: true}
