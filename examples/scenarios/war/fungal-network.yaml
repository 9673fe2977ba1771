# A Myconid teleports between rooms with a Fungal Network, and walks to any other.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  rooms:
    - {as: west, kind: mushroom-grove, at: [2, 8], features: [fungal-network]}
    - {as: north, kind: mushroom-grove, at: [8, 2], features: [fungal-network]}
    - {as: mine, kind: crystal-mine, at: [8, 14]}
  hallways:
    - {from: altar, to: west}
    - {from: altar, to: north}
    - {from: altar, to: mine}
  inhabitants:
    - {as: cap, kind: myconid, room: north}
    - {as: gob, kind: goblin, room: north}
commands:
  - wait: 1
  - rally: {who: cap, to: mine}
  - expect: {inhabitants.cap.at: north}
  - rally: {who: cap, to: west}
  - rally: {who: gob, to: west}
  - expect: {inhabitants.cap.at: west, inhabitants.gob.at: north}
