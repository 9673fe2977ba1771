# Elsewhere a Mimic catches three thieves in ten, and a Hungry one bites whoever comes in.
ruleset: dungeon
seed: 1
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500}
  invasion: {kind: raid, entry: surface-entrance, party: [rogue, warrior]}
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8]}
  hallways:
    - {as: mine-way, from: altar, to: mine}
  inhabitants:
    - {as: box, kind: mimic, room: mine, unfed: 6}
    - {as: shy, kind: mimic, room: mine, statuses: [terrified]}
commands:
  - wait: 1
  - expect: {prisoners.0.class: rogue, inhabitants.box.hungry: false}
  - wait: 1h
