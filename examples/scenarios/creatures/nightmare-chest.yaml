# A Nightmare Chest swallows the first through the door, one time in two.
ruleset: dungeon
seed: 1
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin]}
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8]}
  hallways:
    - {as: mine-way, from: altar, to: mine}
  inhabitants:
    - {as: box, kind: nightmare-chest, room: mine}
commands:
  - wait: 2
  - expect: {lastInvasion.slain: true}
