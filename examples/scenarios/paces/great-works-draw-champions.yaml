# At the standard pace each room of Tier 3 adds 25% to the invaders.
version: 2
ruleset: dungeon
setup:
  pace: standard
  quiet: true
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  rooms:
    - {as: pits, kind: breeding-pits, at: [14, 8]}
  hallways:
    - {from: altar, to: pits}
commands:
  - wait: 1
  - expect: {invasion.party.0.combat.health: 50}  # 40 x 1.25
