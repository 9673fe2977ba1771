# A worker may run once it has lost half its health.
# With this seed both Paladins hit, and the worker runs at its first chance.
version: 2
ruleset: dungeon
seed: 2
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin, paladin]}
  rooms:
    - {as: gate, kind: training-grounds, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate}
  inhabitants:
    - {as: ann, kind: turncoat, room: gate}
commands:
  - wait: 2
  - expect: {inhabitants.ann.wounds: 14, inhabitants.ann.away: false}  # 2 x (11 - 4) of 26
  - wait: 1
  - expect: {inhabitants.ann.statuses.fled.id: fled, inhabitants.ann.wounds: 14}
