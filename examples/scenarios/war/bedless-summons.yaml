# A Summoning Glyph's Demon needs no bed, and goes home after half an hour.
# With this seed the trap springs.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  rooms:
    - {as: gate, kind: crystal-mine, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: gate}
  traps: [{kind: summoning-glyph, room: gate}]
  inhabitants:
    - {as: goo, kind: slime, count: 2}
commands:
  - expect: {population: 6, populationLimit: 6}
  - wait: 1
  - expect: {inhabitants.born-demon-1.at: gate, population: 7}
  - wait: 30m
  - expect: {inhabitants.born-demon-1: null}
