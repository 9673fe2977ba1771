# A Gargoyle eats nothing by day, and does not go hungry for it.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 400}
  rooms:
    - {as: beds, kind: barracks, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: beds}
  inhabitants:
    - {as: gar, kind: gargoyle, room: beds}
commands:
  - wait: 8h
  - expect: {resources.food: 368, inhabitants.gar.unfedHours: 0}  # only the four founders eat
