# Defenders come through a door to a fight, and a patrol fights better in its hallway.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500}
  invasion: {kind: raid, entry: surface-entrance, party: [warrior, warrior]}
  rooms:
    - {as: beds, kind: barracks, at: [14, 8]}
    - {as: mine, kind: crystal-mine, at: [14, 9]}
  hallways:
    - {as: beds-way, from: altar, to: beds}
  doors:
    - [beds, mine]
  inhabitants:
    - {as: ann, kind: turncoat, room: beds}
    - {as: bob, kind: turncoat, room: beds}
commands:
  - wait: 1h
  - expect: {lastInvasion.slain: true, inhabitants.ann.statuses.veteran.id: veteran, rooms.mine.damage: 0%}
