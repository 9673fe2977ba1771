# Scared, a Stone Elemental hides in the walls. Hungry, it crumbles.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500, crystals: 0}
  invasion: {kind: raid, entry: surface-entrance, party: [primordial-titan]}
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8]}
  hallways:
    - {as: mine-way, from: altar, to: mine}
  inhabitants:
    - {as: rock, kind: stone-elemental, room: mine, statuses: [terrified]}
    - {as: grit, kind: stone-elemental, room: mine, unfed: 6}
commands:
  - expect: {inhabitants.rock.efficiency: 0, inhabitants.grit.efficiency: 0.84}  # 1.2 x 0.7
  - wait: 1h
  - expect: {rooms.mine.statuses.hardened-walls.id: hardened-walls}
