# What the mill, the composter, the yard and the hut make.
ruleset: farm
setup:
  quiet: true
  cleared: true
  skills: {efficient-brewer: 4}
  resources: {bones: 11, corpse-parts: 4, iron-scraps: 16, rotten-wood: 28, stone: 6, knights-armor: 1, cloth: 8, livestock: 1, straw: 6, meat: 0, shambler-seed: 0}
  buildings:
    - {as: mill, kind: bone-mill, at: [0, 0], level: 2}
    - {as: heap, kind: corpse-composter, at: [3, 0]}
    - {as: yard, kind: scrap-yard, at: [0, 4]}
    - {as: pens, kind: flesh-farm, at: [0, 10], level: 3}
  ground: {wreck: [[19, 19]]}
  zombies: [{kind: tree-zombie, order: {attend: mill}, personality: loyal}]
  time: {day: 1, hour: 6}
commands:
  - expect: {buildings.mill.produces.bone-meal: 0.3125}   # 0.125 x (1 + 1 + 0.5)
  - clear: [19, 19]
  - expect: {rejected: locked}
  - craft: {in: mill, recipe: grind-bones}
  - craft: {in: heap, recipe: compost}
  - craft: {in: pens, recipe: fatten}
  - craft: {in: necromancers-hut, recipe: dark-seed}
  - craft: {in: yard, recipe: melt-armor}
  - wait: 2h
  - expect: {resources.bone-meal: 6.625, resources.shambler-seed: 1, resources.cloth: 10}   # 3 doubled by the skill, and two hours' grinding
  - craft: {in: yard, recipe: forge-a-shovel}
  - craft: {in: necromancers-hut, recipe: sew-a-bag}
  - wait: 4h
  - expect: {resources.corpse-dust: 4, resources.meat: {atLeast: 23.75, below: 23.76}, storage.bones: 750}   # 15 fattened, and 6 hours at 35 a day
  - clear: [19, 19]
  - expect: {resources.energy: 90, resources.radioactive-waste: 1}   # half of 20, with the iron shovel
  - craft: {in: necromancers-hut, recipe: butcher}
  - craft: {in: yard, recipe: forge-a-sword}
  - wait: 2h
  - craft: {in: yard, recipe: nail-a-shield}
  - wait: 2h
  - craft: {in: yard, recipe: melt-glass}
  - wait: 3h
  - craft: {in: yard, recipe: brace-a-barrier}
  - wait: 9h
  - expect: {resources.rusty-sword: 1, resources.wooden-shield: 1, resources.glass: 3, resources.reinforced-barrier: 2, resources.meat: {atLeast: 67.08, below: 67.09}, resources.brainz: 1}   # 15 + 20, and 22 hours at 35 a day
