# A War Room's garrison is counted into a fight two doors away.
ruleset: dungeon
setup:
  quiet: true
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  rooms:
    - {as: beds, kind: barracks, at: [11, 8], upgrades: [bunks, war-room]}
    - {as: yard, kind: barracks, at: [11, 7]}
    - {as: gate, kind: barracks, at: [11, 6]}
  doors:
    - [altar, beds]
    - [beds, yard]
    - [yard, gate]
  inhabitants:
    - {as: ann, kind: turncoat, room: beds}
commands:
  - wait: 2
  - expect: {inhabitants.ann.at: beds, inhabitants.ann.statuses.blooded.id: blooded, rooms.gate.damage: 0%}
