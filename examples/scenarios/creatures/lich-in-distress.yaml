# A Scared Lich raises wards, and a Hungry one drains the living.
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
    - {as: lich, kind: lich, room: mine, unfed: 6}
    - {as: gob, kind: goblin, room: mine}
    - {as: wary, kind: lich, room: deep, statuses: [terrified]}
commands:
  - expect:
      inhabitants.lich.efficiency: 0.6
      inhabitants.wary.efficiency: 0.8
      inhabitants.wary.combat.defense: 8
  - wait: 20h
  - expect: {inhabitants.gob.statuses.drained.id: drained, inhabitants.gob.efficiency: 0.8}
