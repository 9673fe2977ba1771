# The player can order a defender out of a fight. It comes back when the invasion is over.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  rooms:
    - {as: gate, kind: training-grounds, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate}
  inhabitants:
    - {as: ann, kind: turncoat, room: gate}
commands:
  - use: {on: ann, rule: retreat}
  - expect: {rejected: locked}
  - wait: 1
  - use: {on: ann, rule: retreat}
  - expect: {inhabitants.ann.away: true}
  - wait: 30m
  - expect: {lastInvasion.altar-fell: true, inhabitants.ann.away: false, inhabitants.ann.wounds: 0}
