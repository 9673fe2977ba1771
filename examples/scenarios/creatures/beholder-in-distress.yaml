# A Hungry Beholder spreads chaos. A Scared one destroys its room and all in it.
ruleset: dungeon
seed: 1
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 0, corruption: 10}
  rooms:
    - {as: pit, kind: torture-chamber, at: [14, 8], upgrades: [expansion]}
    - {as: mine, kind: crystal-mine, at: [2, 8]}
  hallways:
    - {as: pit-way, from: altar, to: pit}
    - {as: mine-way, from: altar, to: mine}
  inhabitants:
    - {as: shade, kind: wraith, room: pit}
    - {as: eye, kind: beholder, unfed: 6}
    - {as: bones, kind: skeleton, room: mine}
commands:
  - wait: 20h
  - expect: {rooms.mine.damage: 10%}
  - assign: {who: eye, to: pit}  # 4 + 2 from the Wraith
  - expect: {inhabitants.shade: null, rooms.pit.damage: 100%}
