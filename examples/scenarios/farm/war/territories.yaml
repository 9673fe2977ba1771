# A territory that is held gives more at its nodes, opens the road onwards, and can have an idol.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 40
  time: {day: 1, hour: 6}
  milestones: [lowlands-held, forest-held, highlands-held]
  conquered: [copper-delve, hunters-rest, frosthold]
  resources: {energy: 180, pickaxe: 1}
  buildings: [{kind: lowland-idol, at: [0, 10]}, {kind: forest-idol, at: [3, 10]}, {kind: highland-idol, at: [6, 10]}]
  zombies: [{as: bob, kind: skeleton-warrior, at: [19, 19], personality: loyal}]
commands:
  - expect: {zombies.bob.attack: 14.17}   # 13 x 1.09
  - travel: forgotten-cemetery
  - use: {rule: dig-old-graves}
  - travel: haunted-forest
  - use: {rule: pick-mushrooms}
  - travel: frozen-tundra
  - use: {rule: cut-the-ice}
  - expect: {resources: {stone: 9.6, mushrooms: 4.8, ice-crystal: 3.6, energy: 112}}   # 20% more of each; 10 + 10 + 8 + 5 + 20 + 15
  - sleep
  - expect: {resources.ice-crystal: 4.2}   # Frosthold's half, 10% more for the level and 10% for the idol
  - travel: toxic-wasteland
  - travel: volcano-lair
  - expect: {resources.energy: 140}   # 16 and 24
