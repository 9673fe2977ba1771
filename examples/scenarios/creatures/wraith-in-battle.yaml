# Half of all blows pass through a Wraith, and its wail saps morale.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500, corruption: 10}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  rooms:
    - {as: beds, kind: barracks, at: [14, 8]}
  hallways:
    - {as: beds-way, from: altar, to: beds}
  inhabitants:
    - {as: shade, kind: wraith, room: beds}
commands:
  - wait: 1h
  - expect: {lastInvasion.slain: true}
