# Checks how much work an inhabitant does in each role.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500}
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8]}
  hallways:
    - {as: mine-way, from: altar, to: mine}
  inhabitants:
    - {as: ann, kind: turncoat, room: mine}
commands:
  - expect: {inhabitants.ann.role: worker, inhabitants.ann.efficiency: 1}
  - assign: {who: ann, to: mine, role: guard}
  - expect: {inhabitants.ann.efficiency: 0.8}
  - assign: {who: ann, to: mine, role: defender}
  - expect: {rates.crystals: 0}
  - assign: {who: ann, to: mine-way}
  - expect: {inhabitants.ann.role: patrol, rooms.mine.rates.crystals: 3}  # 5 x 0.5 x 1.2 pure
  - wait: 1h
