# A Scared Kobold eats double and works harder. A Hungry one slogs, and then walks out.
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
    - {as: jumpy, kind: kobold, room: mine, statuses: [terrified]}
    - {as: lean, kind: kobold, room: deep, unfed: 6}
commands:
  # 1.2 x 1.1; 1.2 x 0.5; 5 + 2
  - expect:
      inhabitants.jumpy.efficiency: 1.32
      inhabitants.lean.efficiency: 0.6
      meals.food: 7
  - wait: 40h
  - expect: {inhabitants.lean.room: null}
