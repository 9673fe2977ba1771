# An Elevator takes no turn, so a defender from below is counted into the fight for the Altar, and wins it.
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
  links: [{kind: elevator, from: altar, to: deep}]
  inhabitants:
    - {as: fiend, kind: demon, room: deep}
commands:
  - wait: 30m
  - expect: {lastInvasion.slain: true, rooms.altar.damage: 0%}
