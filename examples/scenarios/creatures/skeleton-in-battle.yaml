# Skeletons never sleep in a Barracks, and one in four gets up again.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500, corruption: 10, essence: 5}
  invasion: {kind: raid, entry: surface-entrance, party: [primordial-titan], in: 1h}
  rooms:
    - {as: beds, kind: barracks, at: [14, 8]}
  hallways:
    - {as: beds-way, from: altar, to: beds}
  inhabitants:
    - {as: lich, kind: lich, room: beds}
    - {as: bones, kind: skeleton, room: beds}
    - {as: ribs, kind: skeleton, room: beds}
    - {as: skull, kind: skeleton, room: beds}
    - {as: shin, kind: skeleton, room: beds}
commands:
  - use: {on: bones, rule: learn-war}
  # 5 + 2 for High fear + 2; 3 + 1 awake + 1 for a majority
  - expect:
      inhabitants.bones.combat.attack: 9
      inhabitants.ribs.combat.attack: 7
      inhabitants.ribs.combat.defense: 5
  - wait: 3h
