# A volcanic floor speeds a Forge and its fire creatures, has vents at any depth, and allows nothing wet or green.
ruleset: dungeon
setup:
  quiet: true
  resources: {crystals: 500, gold: 100}
  floors: [[], [volcanic, natural-water]]
  research: [subterranean-exploration]
  rooms: [{as: forge, kind: dark-forge, floor: 2, at: [0, 0]}]
  links: [{kind: stairs, from: altar, to: forge}]
  inhabitants: [{as: cinder, kind: imp, room: forge}]
commands:
  - expect: {inhabitants.cinder.efficiency: 1.55}     # 1 + 25% Fire Starter + 30%
  - craft: {in: forge, recipe: weapons}
  - wait: 103m                                # 240 minutes / (1.55 x 1.5) = 103.2
  - expect: {items.weapons: 0}
  - wait: 1m
  - expect: {items.weapons: 1}
  - install: {room: forge, feature: geothermal-vents}
  - build: {kind: mushroom-grove, floor: 2, at: [5, 5]}
  - expect: {rejected: wrong-floor}
  - build: {kind: underground-lake, floor: 2, at: [5, 5]}
  - expect: {rejected: wrong-floor}
