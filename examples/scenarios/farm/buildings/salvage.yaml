# The Scrap Yard breaks gear down for less than it cost, and makes sets, dragonbone and cannons.
ruleset: farm
setup:
  quiet: true
  cleared: true
  conquered: [powder-keep]
  time: {day: 1, hour: 6}
  resources: {rusty-sword: 1, wooden-shield: 1, obsidian-blade: 2, bone-armor: 1, house-frame: 1, knights-armor: 3, iron-scraps: 63, dragon-bones: 4, cloth: 5, fire-essence: 2, oil: 1, rotten-wood: 0, bones: 0}
  buildings: [{as: yard, kind: scrap-yard, at: [0, 10]}]
commands:
  - craft: {in: yard, recipe: melt-a-sword}
  - wait: 1h
  - craft: {in: yard, recipe: split-a-shield}
  - wait: 1h
  - craft: {in: yard, recipe: shatter-a-blade}
  - wait: 1h
  - craft: {in: yard, recipe: unpick-bone-armor}
  - wait: 1h
  - craft: {in: yard, recipe: break-up-a-frame}
  - wait: 2h
  - expect: {resources: {iron-scraps: 70, rotten-wood: 36, obsidian: 1, bones: 40, stone: 30}}
  - craft: {in: yard, recipe: assemble-full-plate}
  - wait: 8h
  - craft: {in: yard, recipe: carve-dragonbone}
  - wait: 12h
  - craft: {in: yard, recipe: temper-a-brand}
  - wait: 8h
  - craft: {in: yard, recipe: cast-a-cannon}
  - use: {rule: oil-the-works, on: yard}
  - wait: 8h
  - expect: {resources: {full-plate: 1, dragonbone-armor: 1, flame-brand: 1, cannon-barrel: 1, iron-scraps: 0}}
