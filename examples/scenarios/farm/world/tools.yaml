# Tools are on sale. They open the nodes of a region, and get more out of debris.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 15
  resources: {dark-coins: 550, rotten-wood: 0}
  ground: {dead-tree: [[0, 0]], tombstone: [[1, 0]], ruin: [[2, 0]]}
commands:
  - buy: {item: axe}
  - buy: {item: pickaxe}
  - buy: {item: crowbar}
  - buy: {item: iron-bucket}
  - clear: [0, 0]
  - clear: [1, 0]
  - clear: [2, 0]
  - expect: {resources: {dark-coins: 0, rotten-wood: 7.5, stone: 16.25}, storage.blood-water: 20}   # 6, 5 and 8, each 25% more
  - travel: forgotten-cemetery
  - use: {rule: mine-the-ore-vein}
  - expect: {resources.iron-scraps: 6.75}   # 3 x 1.25 from the ruin, and 3
