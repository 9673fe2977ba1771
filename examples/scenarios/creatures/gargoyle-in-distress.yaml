# A Gargoyle is Hungry only after two days. Scared, it locks in place.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 20}
  resources: {food: 0}
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8]}
    - {as: deep, kind: crystal-mine, at: [2, 8]}
  hallways:
    - {as: mine-way, from: altar, to: mine}
    - {as: deep-way, from: altar, to: deep}
  inhabitants:
    - {as: grim, kind: gargoyle, room: mine, unfed: 47}
    - {as: wary, kind: gargoyle, room: deep, statuses: [terrified]}
commands:
  - expect: {inhabitants.grim.hungry: false, inhabitants.wary.efficiency: 0, inhabitants.wary.combat.defense: 14}
  - wait: 1h
  - expect: {inhabitants.grim.efficiency: 0.98, inhabitants.grim.combat.defense: 5}  # 1.4 x 0.7
