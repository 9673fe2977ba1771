# Experience comes from finding a region and a dungeon, from a puzzle, and from lore.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 4
  zombies: [{as: bob, kind: shambler, personality: loyal}]
commands:
  - travel: forgotten-cemetery
  - expect: {resources.experience: 395}   # 360 for level 4, 20 for the cemetery, 15 for the crypt
  - enter: {dungeon: sunken-chapel, party: [bob]}
  - pull: cradle
  - pull: ring
  - pull: coffin
  - explore: vestry
  - expect: {resources: {experience: 430, corpse-dust: 2}}   # 15 and 20 more
