# A band walks four tiles a turn, so a hallway of 12 tiles takes three turns, and its Reinforced Walls one more.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin], in: 1d}
  resources: {crystals: 500}
  rooms:
    - {as: gate, kind: barracks, at: [16, 2]}
commands:
  - hallway: {from: gate, to: altar, as: hall, path: [[17, 3], [16, 3], [16, 4], [16, 5], [16, 6], [16, 7], [16, 8], [15, 8], [14, 8], [13, 8], [12, 8], [11, 8]]}
  - wait: 12h
  - install: {room: hall, feature: reinforced-walls}
  # They arrive at the end of this wait, sack the gate, and spend four turns in the hallway.
  - wait: 12h
  - wait: 5
  - expect: {invasion.party.0.room: hall}
  - wait: 1
  - expect: {invasion.party.0.room: altar}
