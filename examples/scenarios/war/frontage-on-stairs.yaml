# Stairs are as narrow as a hallway, so only two of five Paladins strike the defender who is rallied to them.
# With this seed both hit.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: collapsed-ceiling, party: [paladin, paladin, paladin, paladin, paladin]}
  floors: [[], []]
  rooms:
    - {as: deep, kind: underground-lake, at: [2, 2], floor: 2}
  links: [{as: steps, kind: stairs, from: altar, to: deep}]
  inhabitants:
    - {as: ann, kind: turncoat}
commands:
  - wait: 1
  - rally: {who: ann, to: steps}
  - wait: 3
  - expect: {invasion.party.0.room: steps, inhabitants.ann.wounds: 14}  # 2 x (11 - 4)
