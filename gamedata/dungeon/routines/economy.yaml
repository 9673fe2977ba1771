# What every sensible player does. A bot calls these where it wants them in its own list.
- id: basics
  description: Enough Food for everyone, the first Mines, and doors that keep every way short.
  priorities:
    - {connect: {not: {is: altar}}, save: true}
    - door: {from: {is: [mining, food]}, to: {is: [mining, food, altar, barracks]}}
    - {build: {kind: mushroom-grove, upTo: 30, beside: water}, surplus: {food: {below: 0.1}}, if: {none: {rooms: dungeon, is: mushroom-grove, if: {vacancies: {atLeast: 1}}}}, save: true}
    - {staff: {rooms: mushroom-grove, with: [myconid, goblin]}, surplus: {food: {below: 0.4}}}
    - {upgrade: {to: giant-mushrooms}, surplus: {food: {below: 0.3}}}
    - switch: {rule: budding, to: off}
    - switch: {rule: slow-budding, to: off}
    - {staff: {rooms: crystal-mine, with: [hobgoblin, kobold, goblin]}, if: {stock: {crystals: {below: 500}}}}
    - {build: {kind: crystal-mine, upTo: 4, beside: crystal-mine, awayFrom: magic}, save: true}
    - {use: broker-food, if: {stock: {food: {above: 300}}}}
    - {use: sell-food, if: {any: [{stock: {food: {above: 300}}}, {stock: {food: {above: 125}, gold: {below: 80}}}]}}
    - {use: broker-crystals, if: {stock: {crystals: {above: 700}}}}
    - {use: sell-flux, if: {stock: {flux: {above: 400}}}}
    - {use: sell-crystals, if: {stock: {crystals: {above: 700}}}}
    - {use: feast, if: {stock: {food: {above: 350}}}}
    - {use: ritual, if: {stock: {food: {above: 400}, flux: {below: 300}}}}
    - use: issue-tools
- id: growth
  description: More and deeper Mines, and a Lake if one is found.
  priorities:
    - repair: {damage: {atLeast: 30}}
    - {use: buy-crystals, if: {stock: {gold: {above: 250}, crystals: {below: 300}}, none: {rooms: dungeon, is: treasure-vault}}}
    - {upgrade: {to: deeper-shafts}, reserve: 1d}
    - {build: {kind: crystal-mine, upTo: 18, beside: crystal-mine, awayFrom: magic}, reserve: 1d}
    - {build: {kind: underground-lake, beside: mushroom-grove}, if: {stock: {crystals: {above: 300}}}}
- id: study
  description: Libraries, and readers who can bear them.
  priorities:
    - build: {kind: shadow-library, upTo: 3}
    - {staff: {rooms: shadow-library, with: [kobold], scared: true}}
    - upgrade: {to: catalogued-archives, upTo: 2}
- id: gold
  description: Mines turned over to Gold, for as long as Gold is short.
  priorities:
    - {install: {feature: resource-converter, in: {is: crystal-mine}, upTo: 2}, save: true}
    - {switch: {rule: make-gold, to: on}, if: {stock: {gold: {below: 60}}}}
    - {switch: {rule: make-gold, to: off}, if: {stock: {gold: {above: 120}}}}
- id: essence
  description: The clean way to Essence, which is to fuse Goblins with Kobolds.
  priorities:
    - build: {kind: spawning-pool, upTo: 3}
    - fuse: {kind: hobgoblin, upTo: 100}
- id: tidy
  description: Sends away those who only eat.
  priorities:
    - dismiss: {is: hobgoblin, none: {rooms: here}}
      if: {inhabitants: {is: hobgoblin, if: {none: {rooms: here}}, above: 3}}
