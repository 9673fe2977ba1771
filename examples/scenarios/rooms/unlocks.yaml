# Rooms that open without research: by reputation, by fusions and by finds.
ruleset: dungeon
setup:
  quiet: true
  resources: {crystals: 1000, gold: 1000, food: 500, flux: 99, essence: 300, corruption: 40, terror: 90, fusions: 10}
  altarUpgrades: [greater-monument]
  floors: [[], [natural-water], [ley-line]]
  milestones: [lake-found]
commands:
  - build: {kind: torture-chamber, at: [0, 0]}
  - build: {kind: underground-lake, floor: 2, at: [0, 0]}
  - build: {kind: ley-line-nexus, floor: 3, at: [0, 0]}
  - expect: {rejected: locked}
  - build: {kind: breeding-pits, at: [4, 0]}
  - build: {kind: throne-room, at: [12, 0]}
  - expect: {rejected: cooling-down}
  - wait: 3d
  - build: {kind: throne-room, at: [12, 0]}
  - expect: {rooms.count: 5}
