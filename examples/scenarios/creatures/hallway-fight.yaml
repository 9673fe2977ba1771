# A patrol holds its hallway.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500}
  invasion: {kind: raid, entry: surface-entrance, party: [warrior]}
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8]}
  hallways:
    - {as: mine-way, from: altar, to: mine}
  inhabitants:
    - {as: wall, kind: living-fortress, room: mine-way}
commands:
  - wait: 1h
  - expect: {lastInvasion.slain: true}
