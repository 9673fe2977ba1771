# Only an event scares a Skeleton. Without Corruption it slows, and at last crumbles.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500}
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8]}
    - {as: deep, kind: crystal-mine, at: [2, 8]}
  hallways:
    - {as: mine-way, from: altar, to: mine}
    - {as: deep-way, from: altar, to: deep}
  inhabitants:
    - {as: bones, kind: skeleton, room: mine, statuses: [terrified]}
    - {as: ribs, kind: skeleton, room: deep, unfed: 40}
commands:
  - expect: {inhabitants.bones.efficiency: 1.62, inhabitants.ribs.efficiency: 0.648}  # 0.81 x 2; 0.81 x 0.8
  - wait: 1h
  - expect: {inhabitants.bones.statuses.rattling.id: rattling, inhabitants.bones.efficiency: 0}
  - wait: 30h
  - expect: {inhabitants.ribs: null}
