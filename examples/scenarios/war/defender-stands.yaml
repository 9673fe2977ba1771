# A defender stands its ground with the wounds from which a worker runs.
# With this seed both Paladins hit in the first round, and one in the second.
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
    - {as: ann, kind: turncoat, room: gate, role: defender}
commands:
  - wait: 2
  - expect: {inhabitants.ann.wounds: 14}
  - wait: 1
  - expect: {inhabitants.ann.away: false, inhabitants.ann.wounds: 21}
