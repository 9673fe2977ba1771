# Defenders reach an Elevator or a Portal at once.
ruleset: dungeon
setup:
  quiet: true
  floors: [[], [], []]
  links: [{as: lift, kind: elevator, from: altar, to: deep}, {as: rift, kind: portal, from: altar, to: deeper}]
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  rooms:
    - {as: gate, kind: barracks, at: [11, 8]}
    - {as: deep, kind: barracks, at: [2, 2], floor: 2}
    - {as: deeper, kind: barracks, at: [2, 2], floor: 3}
  doors:
    - [gate, altar]
  inhabitants:
    - {as: ann, kind: turncoat, room: deep}
    - {as: bob, kind: turncoat, room: deeper}
    - {as: cat, kind: turncoat, room: gate}
commands:
  - wait: 1
  - rally: {who: ann, to: lift}
  - rally: {who: bob, to: rift}
  - expect: {inhabitants.ann.at: lift, inhabitants.bob.at: rift}
  - wait: 1h
