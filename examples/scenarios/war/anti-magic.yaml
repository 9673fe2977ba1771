# Under a Beholder's gaze a Mage can't strike and a Cleric can't heal. The rays ignore a Titan's Defense.
# With this seed nobody flees or freezes, and the Titan hits.
version: 2
ruleset: dungeon
seed: 1
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [primordial-titan, mage, cleric]}
  rooms:
    - {as: gate, kind: underground-lake, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate}
  inhabitants:
    - {as: eye, kind: beholder, room: gate}
commands:
  - wait: 2
  - expect: {invasion.party.count: 3, invasion.party.0.wounds: 22}  # 20, and 2 for High fear
  - expect: {inhabitants.eye.wounds: 20}  # 24 - 4, all from the Titan
