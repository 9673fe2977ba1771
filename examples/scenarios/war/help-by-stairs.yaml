# Stairs take a turn, so a defender from below is not counted into the fight for the Altar, which falls.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [warrior]}
  floors: [[], []]
  rooms:
    - {as: deep, kind: barracks, at: [2, 2], floor: 2}
  links: [{kind: stairs, from: altar, to: deep}]
  inhabitants:
    - {as: fiend, kind: demon, room: deep}
commands:
  - wait: 30m
  - expect: {lastInvasion.altar-fell: true}
