# Invaders who came to slay a Lich have not met that objective if it only runs.
# With this seed the Lich flees when it is defeated.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [primordial-titan]}
  rooms:
    - {as: vault, kind: treasure-vault, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: vault}
  inhabitants:
    - {as: lich, kind: lich, room: vault}
commands:
  - wait: 1h
  - expect: {inhabitants.lich.away: false, lastInvasion.plundered: false, lastInvasion.altar-fell: true}
