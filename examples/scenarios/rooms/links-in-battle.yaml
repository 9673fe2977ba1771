# Defenders cross an Elevator or a Portal without using a turn.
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
  - rally: {who: ann, to: altar}
  - rally: {who: bob, to: altar}
  - wait: 1
  - expect: {inhabitants.ann.at: altar, inhabitants.bob.at: altar}
  - wait: 1h
