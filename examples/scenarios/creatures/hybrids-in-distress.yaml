# Any hybrid loses 30% when Scared, and 30% when Hungry.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 0}
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8]}
    - {as: deep, kind: crystal-mine, at: [2, 8]}
  hallways:
    - {as: mine-way, from: altar, to: mine}
    - {as: deep-way, from: altar, to: deep}
  inhabitants:
    - {as: shy, kind: hobgoblin, room: mine, statuses: [terrified]}
    - {as: lean, kind: hobgoblin, room: deep, unfed: 6}
commands:
  - expect: {inhabitants.shy.efficiency: 0.98, inhabitants.lean.efficiency: 0.98}  # 1.4 x 0.7
  - wait: 1h
