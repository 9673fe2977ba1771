# Three Libraries: beside a Summoning Circle, alone, and watching the sky.
ruleset: dungeon
setup:
  quiet: true
  resources: {food: 500}
  rooms:
    - {as: archive, kind: shadow-library, at: [14, 8], upgrades: [catalogued-archives, scriptorum]}
    - {as: circle, kind: summoning-circle, at: [14, 5]}
    - {as: cell, kind: shadow-library, at: [2, 8], upgrades: [forbidden-tomes, memory-crystals]}
    - {as: tower, kind: shadow-library, at: [8, 2], upgrades: [catalogued-archives, planar-observatory]}
  hallways:
    - {from: altar, to: archive}
    - {from: altar, to: cell}
    - {from: altar, to: tower}
  doors:
    - [archive, circle]
  inhabitants:
    - {as: ann, kind: turncoat, room: archive}
    - {as: bob, kind: turncoat, room: cell}
commands:
  # (3 + 1 neighbour) x 2, and 2 for the copyist
  - expect: {rooms.archive.rates.research: 10, rooms.archive.capacity: 3}
  # 3 x 1.5; two leaks of 0.25, less 10%
  - expect: {rooms.cell.rates.research: 4.5, rooms.cell.rates.corruption: 0.45}
  - wait: 3h
  - expect: {resources.crystals: 120, resources.research: {atLeast: 58.5}}  # 3 x (10 + 4.5 + 5 from Crystals)
  - research: alchemy
  - expect: {researching.left: 18h}  # 30 / 20 days, at twice the speed
  - wait: 9h
  - expect: {rooms.archive.rates.research: 11.6}  # 4 x (2 + 40% at night) + 2
  - wait: 3d
  - expect: {researched.alchemy: true}
