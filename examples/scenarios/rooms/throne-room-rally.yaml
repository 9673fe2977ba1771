# The horn of a Rally Point counts a distant worker into the fight, and a march takes no turn for a room on the way.
ruleset: dungeon
setup:
  quiet: true
  resources: {food: 500}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  rooms:
    - {as: throne, kind: throne-room, at: [4, 8], upgrades: [court-of-terror, rally-point]}
    - {as: gate, kind: barracks, at: [14, 8]}
    - {as: mine, kind: crystal-mine, at: [2, 8]}
    - {as: post, kind: barracks, at: [14, 9]}
  hallways:
    - {from: altar, to: gate}
  doors:
    - [throne, altar]
    - [throne, mine]
    - [gate, post]
  inhabitants:
    - {as: ann, kind: turncoat, room: mine}
    - {as: bob, kind: turncoat, room: post}
commands:
  - expect: {rooms.throne.fear: 1, inhabitants.ann.combat.defense: 5}  # 2, less 1 beside the Altar
  - use: {on: throne, rule: sound-the-horn}
  - expect: {rejected: locked}
  - wait: 1
  - use: {on: throne, rule: sound-the-horn}
  - rally: {who: goblin-1, to: gate}
  - wait: 2
  - expect: {inhabitants.goblin-1.at: gate, inhabitants.ann.at: mine, inhabitants.ann.statuses.blooded.id: blooded}
