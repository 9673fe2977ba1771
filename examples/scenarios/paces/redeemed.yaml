# At the standard pace each point of renown adds 40% to the invaders. Wiping them out adds a point, makes up for a lost
# defense, and loses the maps of earlier parties.
version: 2
ruleset: dungeon
setup:
  pace: standard
  quiet: true
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  resources: {renown: 1, disgrace: 2, surveys: 1}
  rooms:
    - {as: gate, kind: barracks, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate}
  inhabitants:
    - {as: fiend, kind: demon, room: gate, count: 2}
commands:
  - wait: 1
  - expect: {invasion.party.0.combat.health: 56}  # 40 x 1.4
  - wait: 30m
  - expect: {tallies: {renown: 2, disgrace: 1, surveys: 0}}
