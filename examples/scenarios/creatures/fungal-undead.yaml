# A Fungal Undead bursts when it falls, and a Myconid grows where it died.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500, corruption: 10}
  invasion: {kind: raid, entry: surface-entrance, party: [primordial-titan]}
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8]}
  hallways:
    - {as: mine-way, from: altar, to: mine}
  inhabitants:
    - {as: rot, kind: fungal-undead, room: mine}
commands:
  - wait: 3
  - expect: {inhabitants.rot: null, inhabitants.born-myconid-1.kind: myconid}
