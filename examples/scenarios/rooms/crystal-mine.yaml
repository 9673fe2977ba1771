# A Mine beside a Mine and a Forge, and another beside a Library.
ruleset: dungeon
setup:
  quiet: true
  resources: {food: 500}
  rooms:
    - {as: rich, kind: crystal-mine, at: [14, 8], upgrades: [deeper-shafts, gold-veins]}
    - {as: twin, kind: crystal-mine, at: [14, 5]}
    - {as: forge, kind: dark-forge, at: [14, 11]}
    - {as: odd, kind: crystal-mine, at: [2, 8], upgrades: [echo-chambers, radioactive-seam]}
    - {as: library, kind: shadow-library, at: [2, 5]}
  hallways:
    - {from: altar, to: rich}
    - {from: altar, to: odd}
  doors:
    - [rich, twin]
    - [odd, library]
    - [rich, forge]
  inhabitants:
    - {as: ann, kind: turncoat, room: rich}
    - {as: bob, kind: turncoat, room: odd}
    - {as: smith, kind: turncoat, room: forge}
commands:
  - expect: {rooms.rich.rates.crystals: 11}  # 5 x (1 + 50% shafts + 20% pure + 20% Mine + 30% Forge)
  # not pure; 0.25 less 10% on floor 1
  - expect: {rooms.odd.rates: {crystals: 10, flux: 1, research: 2, corruption: 0.225}}
  - craft: {in: forge, recipe: worker-tools}
  - expect: {resources.crystals: 112.5, resources.gold: 12.5}  # 50 and 10, less 25%
  - wait: 184
  - expect: {items.worker-tools: 0}
  - wait: 1  # 240 / 1.3, rounded up
  - expect: {items.worker-tools: 1}
  - wait: 9h
  - expect: {rooms.rich.rates.crystals: 12.25}  # 25% more at night
  - wait: 2d
  - expect: {resources.gold: {atLeast: 17.5}}  # three gifts, and at least one vein
