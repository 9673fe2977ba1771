# Stairs on the seventh floor cost invaders a turn more.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: sewer-access, party: [paladin]}
  floors: [[], [], [], [], [], [], [], []]
  rooms:
    - {as: deep, kind: underground-lake, at: [2, 2], floor: 8}
    - {as: upper, kind: barracks, at: [2, 2], floor: 7}
  links: [{as: steps, kind: stairs, from: upper, to: deep}, {kind: portal, from: altar, to: upper}]
commands:
  - wait: 3
  - expect: {invasion.party.0.room: steps}
  - wait: 1
  - expect: {invasion.party.0.room: steps}
  - wait: 1
  - expect: {invasion.party.0.room: upper}
