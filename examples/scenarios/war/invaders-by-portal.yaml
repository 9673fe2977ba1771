# Invaders also cross a Portal without using a turn.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: sewer-access, party: [paladin]}
  floors: [[], []]
  rooms:
    - {as: deep, kind: underground-lake, at: [2, 2], floor: 2}
  links: [{kind: portal, from: altar, to: deep}]
commands:
  - wait: 2
  - expect: {invasion.party.0.room: deep}
  - wait: 1
  - expect: {invasion.party.0.room: altar}
