# A worker and a defender deal full damage, and a guard 20% less.
ruleset: dungeon
seed: 13
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  rooms:
    - {as: grove, kind: mushroom-grove, at: [14, 8]}
  hallways:
    - {as: grove-way, from: altar, to: grove}
  inhabitants:
    - {as: ann, kind: turncoat, room: grove}
    - {as: bob, kind: turncoat, room: grove, role: guard}
    - {as: cy, kind: turncoat, room: grove, role: defender}
commands:
  - wait: 2
  # Each blow is 8 - 6, with a turncoat's +20% and +10% for two allies.
  - expect: {invasion.party.0.wounds: 7.4}  # 2 x (1.3 + 1.1 + 1.3)
