# A Hellscape doubles Corruption, favours the dark, sickens the good, and allows no pure room.
ruleset: dungeon
setup:
  quiet: true
  floors: [[], [corrupted-hellscape]]
  rooms:
    - {as: pit, kind: crystal-mine, floor: 2, at: [0, 0]}
    - {as: mine, kind: crystal-mine, floor: 2, at: [10, 0]}
  links: [{kind: stairs, from: altar, to: pit}, {kind: stairs, from: altar, to: mine}]
  inhabitants: [{as: cinder, kind: imp, room: pit}, {as: morel, kind: myconid, room: mine}]
commands:
  - expect:
      rooms.pit.rates.corruption: 2           # the Imp's 1, doubled
      inhabitants.cinder.efficiency: 1.5
      inhabitants.morel.efficiency: 1.3       # 1 + 20% day + 40% Growth - 30%
  - build: {kind: mushroom-grove, floor: 2, at: [5, 5]}
  - expect: {rejected: wrong-floor}
  - wait: 1h
