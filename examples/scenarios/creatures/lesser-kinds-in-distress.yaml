# Merfolk and turncoats when Scared or Hungry, and an Armored Skeleton without Corruption.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 0}
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8]}
    - {as: deep, kind: crystal-mine, at: [2, 8]}
    - {as: far, kind: crystal-mine, at: [8, 14]}
  hallways:
    - {as: mine-way, from: altar, to: mine}
    - {as: deep-way, from: altar, to: deep}
    - {as: far-way, from: altar, to: far}
  inhabitants:
    - {as: fin, kind: merfolk, room: mine, unfed: 6, statuses: [terrified]}
    - {as: ann, kind: turncoat, room: deep, unfed: 6, statuses: [terrified]}
    - {as: plate, kind: armored-skeleton, room: far, unfed: 6}
commands:
  # 0.7 x 0.5 x 0.5; 0.81 x 0.8
  - expect:
      inhabitants.fin.efficiency: 0.175
      inhabitants.ann.efficiency: 0.5
      inhabitants.plate.efficiency: 0.648
      inhabitants.plate.combat.defense: 6
  - wait: 2d
  - expect: {inhabitants.ann: null}
