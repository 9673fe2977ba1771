# A Gargoyle beside a Throne Room gives everyone 15% more Defense.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  rooms:
    - {as: throne, kind: throne-room, at: [11, 8]}
    - {as: mine, kind: crystal-mine, at: [15, 8]}
  doors: [[altar, throne], [throne, mine]]
  inhabitants:
    - {as: gar, kind: gargoyle, room: mine}
    - {as: ann, kind: turncoat}
commands:
  # 4 x 1.15; (7 + 3 by day) x 1.15
  - wait: 2
  - expect:
      inhabitants.ann.combat.defense: 4.6
      inhabitants.gar.combat.defense: 11.5
