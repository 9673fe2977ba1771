# At the standard pace each past defense adds 2% to the invaders, and a new one makes up for a lost one.
version: 2
ruleset: dungeon
setup:
  pace: standard
  quiet: true
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  resources: {defenses: 5, disgrace: 2}
  rooms:
    - {as: gate, kind: barracks, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate}
  inhabitants:
    - {as: fiend, kind: demon, room: gate}
commands:
  - wait: 1
  - expect: {invasion.party.0.combat.health: 44}  # 40 x (1 + 5 x 2%)
  - wait: 30m
  - expect: {tallies.defenses: 6, tallies.disgrace: 1}
