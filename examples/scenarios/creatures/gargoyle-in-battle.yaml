# Gargoyles hold a Barracks by day, Scared or Hungry.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 0}
  invasion: {kind: raid, entry: surface-entrance, party: [warrior]}
  rooms:
    - {as: beds, kind: barracks, at: [14, 8]}
    - {as: throne, kind: throne-room, at: [14, 4]}
  hallways:
    - {as: beds-way, from: altar, to: beds}
  inhabitants:
    - {as: grim, kind: gargoyle, room: beds, unfed: 48}
    - {as: wary, kind: gargoyle, room: beds, statuses: [terrified]}
commands:
  - wait: 2
  # 2 x (8 x 1.5 - 5) x (1 + 40% guardian + 60% defensive layer + 5% numbers)
  - expect:
      invasion.party.0.wounds: 28.7
  - wait: 1h
  - expect: {lastInvasion.slain: true}
