# Reinforced Walls hold invaders up for a turn.
ruleset: dungeon
setup:
  quiet: true
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  rooms:
    - {as: gate, kind: barracks, at: [15, 8]}
  hallways:
    - {as: hall, from: altar, to: gate, features: [reinforced-walls]}
commands:
  - wait: 4  # they arrive, sack the gate, step into the hallway, and lose a turn
  - expect: {invasion.party.0.room: hall}
  - wait: 1
  - expect: {invasion.party.0.room: altar}
