# Invaders wreck a Summoning Circle and a Soul Well.
ruleset: dungeon
setup:
  quiet: true
  rooms: [{as: well, kind: soul-well, at: [11, 8]}, {as: circle, kind: summoning-circle, at: [14, 8]}]
  doors: [[altar, well], [well, circle]]
  invasion: {kind: raid, party: [paladin], entry: ancient-portal}
commands:
  - wait: 30m
  - expect: {lastInvasion.plundered: true, rooms.well.damage: 100%, rooms.circle.damage: 100%}
