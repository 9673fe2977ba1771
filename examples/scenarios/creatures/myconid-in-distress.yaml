# A Scared Myconid hides and frightens its neighbours. A Hungry one withers and spoils Food.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 19}
  resources: {food: 500}
  invasion: {kind: raid, entry: surface-entrance, party: [warrior]}
  rooms:
    - {as: grove, kind: mushroom-grove, at: [14, 8]}
    - {as: mine, kind: crystal-mine, at: [15, 5]}
  hallways:
    - {as: grove-way, from: altar, to: grove}
  doors:
    - [grove, mine]
  inhabitants:
    - {as: cap, kind: myconid, room: grove, statuses: [terrified]}
commands:
  - wait: 1
  - prioritize: {room: grove}
  - expect: {inhabitants.cap.efficiency: 0, rooms.mine.fear: 3}
  - wait: 1h
