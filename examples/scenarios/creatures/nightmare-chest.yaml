# A Nightmare Chest has a 50% chance of swallowing the first invader through the door.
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
