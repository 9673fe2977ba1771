# Only the first two of five Paladins can strike in a hallway, but a Mage strikes from behind them.
# With this seed all three hit.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin, paladin, paladin, paladin, paladin, mage]}
  rooms:
    - {as: gate, kind: underground-lake, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate}
  inhabitants:
    - {as: ann, kind: turncoat, room: hall, statuses: [champion]}
commands:
  - wait: 2
  - expect: {inhabitants.ann.wounds: 15}  # 3 x (11 - 4 - 2)
