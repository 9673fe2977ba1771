# Reinforced Walls, a Patrol Route and a Teleport Rune.
ruleset: dungeon
setup:
  quiet: true
  resources: {food: 500}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  rooms:
    - {as: yard, kind: barracks, at: [15, 8]}
    - {as: gate, kind: barracks, at: [15, 7]}
    - {as: mine, kind: crystal-mine, at: [4, 8]}
  hallways:
    - {as: beat, from: altar, to: yard, features: [patrol-route, reinforced-walls]}
    - {as: rune, from: altar, to: mine, features: [teleport-rune]}
  doors:
    - [yard, gate]
  inhabitants:
    - {as: ann, kind: turncoat, room: beat}
    - {as: bob, kind: turncoat, room: mine}
commands:
  - expect: {inhabitants.ann.combat.defense: 5, inhabitants.ann.role: patrol}
  - wait: 2
  - expect: {inhabitants.ann.statuses.blooded: null}  # the gate is not on her beat
  - wait: 2
  - expect: {invasion.party.0.room: yard, inhabitants.ann.at: beat, inhabitants.ann.statuses.blooded.id: blooded}
  - rally: {who: bob, to: altar}  # the Rune hallway on the way takes no turn
  - wait: 1
  - expect: {inhabitants.bob.at: altar}
  - wait: 1h
