# A flooded floor suits Lakes and swimmers, douses fire, and allows no Soul Well.
ruleset: dungeon
setup:
  quiet: true
  resources: {crystals: 500, corruption: 40, essence: 20}
  floors: [[], [flooded]]
  research: [dark-arts-i]
  rooms:
    - {as: lake, kind: underground-lake, floor: 2, at: [0, 0]}
    - {as: mine, kind: crystal-mine, floor: 2, at: [10, 0]}
  links: [{kind: stairs, from: altar, to: lake}, {kind: stairs, from: altar, to: mine}]
  inhabitants: [{kind: merfolk, room: lake}, {as: cinder, kind: imp, room: mine}]
commands:
  - expect:
      rooms.lake.rates.food: 38.25            # 5 x (1 + 30% + 40% Growth) x 2 for a swimmer x (1 + 25% day + 50% Growth + 50%)
      inhabitants.cinder.efficiency: 0.5
  - build: {kind: soul-well, floor: 2, at: [5, 5]}
  - expect: {rejected: wrong-floor}
  - wait: 1h
