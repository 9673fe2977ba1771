# A Mimic costs invaders a turn, even if it then retreats.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  resources: {corruption: 10}
  rooms:
    - {as: gate, kind: training-grounds, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate}
  inhabitants:
    - {as: ours, kind: mimic, room: gate}
commands:
  - wait: 1
  - use: {on: ours, rule: retreat}
  - wait: 1
  - expect: {rooms.gate.damage: 0%}
  - wait: 1
  - expect: {rooms.gate.damage: {atLeast: 20%}}
