# A Demon Lord buys a Lesser Demon in the middle of a fight.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500, corruption: 20}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin, paladin]}
  rooms:
    - {as: throne, kind: throne-room, at: [14, 8]}
  hallways:
    - {as: throne-way, from: altar, to: throne}
  inhabitants:
    - {as: lord, kind: demon-lord, room: throne, role: defender}
commands:
  - dismiss: goblin-1
  - dismiss: goblin-2
  - dismiss: kobold-1
  - dismiss: kobold-2
  - wait: 2
  - expect: {inhabitants.born-lesser-demon-1.statuses.conjured.id: conjured}
  - wait: 1h
  - expect: {lastInvasion.slain: true, inhabitants.born-lesser-demon-1: null}
