# A Crusade's three bands come in by three different rooms. The party is dealt out among them in turn.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: crusade, party: [paladin, paladin, paladin]}
  resources: {executions: 10}
  rooms:
    - {as: east, kind: barracks, at: [11, 8]}
    - {as: west, kind: barracks, at: [4, 8]}
    - {as: north, kind: barracks, at: [8, 7]}
  doors: [[altar, east], [altar, west], [altar, north]]
commands:
  - wait: 2
  - expect: {rooms.east.damage: {atLeast: 20%}, rooms.west.damage: {atLeast: 20%}, rooms.north.damage: {atLeast: 20%}}
