# A Void Horror and a turncoat hold a Barracks.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  rooms:
    - {as: beds, kind: barracks, at: [14, 8]}
  hallways:
    - {as: beds-way, from: altar, to: beds}
  inhabitants:
    - {as: it, kind: void-horror, room: beds}
    - {as: ann, kind: turncoat, room: beds, statuses: [mutated]}
commands:
  - expect: {inhabitants.ann.combat.attack: 12, rooms.beds.fear: 4}  # 8 + 2 mutated + 2 for High fear
  - wait: 1h
  - expect: {lastInvasion.slain: true}
