# The dungeon of help-by-rune.yaml loses its Altar without the Rune.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [warrior]}
  rooms:
    - {as: gate, kind: barracks, at: [11, 8]}
    - {as: outer, kind: barracks, at: [15, 8]}
    - {as: far, kind: barracks, at: [15, 9]}
    - {as: beds, kind: barracks, at: [0, 8]}
  doors: [[altar, gate], [gate, outer], [outer, far]]
  hallways:
    - {from: altar, to: beds}
  inhabitants:
    - {as: fiend, kind: demon, room: beds}
commands:
  - wait: 30m
  - expect: {lastInvasion.altar-fell: true}
