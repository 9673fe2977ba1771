id: terror-lord
description: Digs ten floors, breeds Corruption and calls a Demon Lord.
priorities:
  - {use: sell-food, if: {any: [{stock: {food: {above: 300}}}, {stock: {gold: {below: 80}}}]}}
  # What leads to the victory is bought as soon as it is unlocked, ahead of the economy.
  - staff: {rooms: summoning-circle, with: [demon-lord]}
  - build: {kind: soul-well, upTo: 3, beside: crystal-mine}
  - {build: {kind: torture-chamber, upTo: 4}, if: {day: {atLeast: 110}}}
  - upgrade: {to: binding-runes}
  - upgrade: {to: grand-summoning}
  - upgrade: {to: bone-forge}
  # Crystals, Food and defence.
  - switch: {rule: slow-budding, to: off}
  - {staff: {rooms: crystal-mine, with: [hobgoblin, kobold, goblin]}, if: {stock: {crystals: {below: 500}}}}
  - {build: {kind: crystal-mine, upTo: 4}, save: true}
  - {build: {kind: mushroom-grove, upTo: 8}, surplus: {food: {below: 0.1}}, if: {none: {rooms: dungeon, is: mushroom-grove, if: {vacancies: {atLeast: 1}}}}, save: true}
  - {staff: {rooms: mushroom-grove, with: [myconid, goblin]}, surplus: {food: {below: 0.4}}}
  - call: garrison
  - repair: {damage: {atLeast: 30}}
  - build: {kind: training-grounds, beside: barracks}
  - {install: {feature: resource-converter, in: {is: crystal-mine}, upTo: 1}, save: true}
  - {upgrade: {to: deeper-shafts}, reserve: 1d}
  - connect: {not: {is: altar}}
  - door: {from: {is: [food, mining]}, to: {is: [altar, barracks, food, mining]}}
  - {upgrade: {to: giant-mushrooms}, surplus: {food: {below: 0.3}}}
  - {fuse: {kind: hobgoblin, upTo: 50}, if: {day: {atLeast: 100}, stock: {essence: {below: 40}}}}
  - {build: {kind: crystal-mine, upTo: 18, beside: crystal-mine, awayFrom: magic}, reserve: 1d}
  # The Phylactery is bought for the Corruption that it gives off, as are the Wraiths and the Imps.
  - install: {feature: phylactery, upTo: 1}
  - call: study
  - {use: feast, if: {stock: {food: {above: 350}}}}
  - staff: {rooms: torture-chamber, with: [wraith]}
  - {build: {kind: barracks, upTo: 2}, if: {day: {atLeast: 115}}}
  - switch: {rule: make-gold, to: on}
  - {upgrade: {to: expansion, in: {is: barracks}}, if: {day: {atLeast: 115}}}
  - {build: {kind: dark-forge, upTo: 4}, if: {day: {atLeast: 105}}}
  - research: [improved-mining, planar-studies, basic]
  - {upgrade: {to: radioactive-seam}, if: {day: {atLeast: 50}}}
  - {dig: 10, if: {day: {atLeast: 60}}}
  - {build: {kind: spawning-pool, upTo: 5}, if: {day: {atLeast: 70}}}
  - {fuse: {kind: hobgoblin, upTo: 50}, if: {stock: {essence: {below: 100}}, none: {inhabitants: dungeon, is: demon-lord}}}
  - {use: buy-flux, if: {researched: planar-studies, stock: {flux: {below: 220}}}}
  - build: {kind: summoning-circle, floors: {atLeast: 2}}
  - staff: {rooms: dark-forge, with: [imp], scared: true}
  - use: buy-crystals
  - {switch: {rule: spawning, to: off}, if: {some: {inhabitants: dungeon, is: demon-lord}}}
  - call: tidy
