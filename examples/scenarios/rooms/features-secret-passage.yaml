# Invaders take the long way round a Secret Passage, and a ceiling comes down on them.
ruleset: dungeon
setup:
  quiet: true
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  rooms:
    - {as: gate, kind: barracks, at: [15, 8]}
    - {as: side, kind: crystal-mine, at: [9, 13]}
    - {as: porch, kind: barracks, at: [15, 7]}
  hallways:
    - {as: secret, from: altar, to: gate, features: [secret-passages]}
    - {as: long, from: gate, to: side, features: [collapsing-ceiling]}
    - {as: back, from: side, to: altar}
  doors:
    - [porch, gate]
commands:
  - wait: 5  # they sack the porch and the gate, and move on
  - expect: {invasion.party.0.room: long}
  - use: {on: long, rule: collapse}
  - expect: {rooms.long: null, invasion.party.0.wounds: 10}
