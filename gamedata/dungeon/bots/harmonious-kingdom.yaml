id: harmonious-kingdom
description: Makes no Corruption, scares nobody, and spreads over seven floors. It has no need of Research.
priorities:
  - use: charm-the-inspector
  # The floors come before all other building, since each takes longer to dig than the last.
  - build: {kind: crystal-mine, upTo: 6, floors: {atLeast: 2}, perFloor: 1}
  - {dig: 7, if: {day: {atLeast: 35}}}
  - connect: {not: {is: altar}}
  - door: {from: {is: [mining, food]}, to: {is: [mining, food, altar]}}
  - {build: {kind: mushroom-grove, upTo: 8}, surplus: {food: {below: 0.1}}, if: {none: {rooms: dungeon, is: mushroom-grove, if: {vacancies: {atLeast: 1}}}}}
  - {upgrade: {to: giant-mushrooms}, surplus: {food: {below: 0.3}}}
  - staff: {rooms: crystal-mine, with: [kobold]}
  - {use: buy-crystals, if: {stock: {gold: {above: 250}}}}
  - call: militia
  - {staff: {rooms: mushroom-grove, with: [myconid, goblin]}, surplus: {food: {below: 0.4}}}
  # Three fearful rooms would bring Terror, which costs Harmony. Harmony grows only with five kinds of room.
  - install: {feature: fear-ward, in: {fear: {atLeast: 3}}}
  - repair: {damage: {atLeast: 30}}
  - {build: {kind: spawning-pool, upTo: 3}, if: {day: {atLeast: 45}}}
  - {use: sell-food, if: {stock: {food: {above: 125}, gold: {below: 90}}}}
  - build: {kind: crystal-mine, upTo: 4, beside: crystal-mine}
  - {use: feast, if: {day: {atLeast: 60}}}
  - {build: {kind: crystal-mine, upTo: 18, beside: crystal-mine}, reserve: 1d}
  - {build: {kind: dark-forge, beside: crystal-mine}, if: {day: {atLeast: 70}}}
  - staff: {rooms: dark-forge, with: [kobold]}
  - build: {kind: training-grounds, beside: barracks}
  - install: {feature: resource-converter, in: {is: crystal-mine}, upTo: 2}
  - {switch: {rule: make-gold, to: on}, if: {stock: {gold: {below: 15}}}}
  - {switch: {rule: make-gold, to: off}, if: {stock: {gold: {above: 60}}}}
  - call: tidy
