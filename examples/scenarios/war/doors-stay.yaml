# No door can be opened or walled up while invaders are inside.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  rooms:
    - {as: gate, kind: barracks, at: [11, 8]}
    - {as: side, kind: barracks, at: [11, 9]}
  doors: [[altar, gate], [altar, side]]
commands:
  - wait: 1
  - disconnect: [altar, gate]
  - expect: {rejected: under-attack}
  - connect: [gate, side]
  - expect: {rejected: under-attack}
  - wait: 30m
  - connect: [gate, side]
