# What every sensible player does. A bot calls these where it wants them in its own list.
- id: basics
  description: Enough Food for everyone, and the first Mines.
  priorities:
    - {connect: {not: {is: altar}}, save: true}
    - {build: {kind: mushroom-grove, upTo: 12, beside: water}, surplus: {food: {below: 0}}, if: {none: {rooms: dungeon, is: mushroom-grove, if: {vacancies: {atLeast: 1}}}}, save: true}
    - {staff: {rooms: mushroom-grove, with: [myconid, goblin]}, surplus: {food: {below: 0.3}}}
    - {upgrade: {to: giant-mushrooms}, surplus: {food: {below: 0.1}}}
    - staff: {rooms: crystal-mine, with: [kobold, goblin]}
    - {build: {kind: crystal-mine, upTo: 4, beside: crystal-mine, awayFrom: magic}, save: true}
    - {use: sell-food, if: {stock: {food: {above: 300}}}}
    - {use: sell-flux, if: {stock: {flux: {above: 350}}}}
    - {use: sell-crystals, if: {stock: {crystals: {above: 800}}}}
    - {use: take-in}
- id: growth
  description: More and deeper Mines.
  priorities:
    - repair: {damage: {atLeast: 20}}
    - {upgrade: {to: deeper-shafts}, reserve: 1d}
    - {build: {kind: crystal-mine, upTo: 14, beside: crystal-mine, awayFrom: magic}, reserve: 1d}
- id: study
  description: Libraries.
  priorities:
    - build: {kind: shadow-library, upTo: 2, awayFrom: crystal-mine}
    - staff: {rooms: shadow-library, with: [goblin, kobold]}
    - upgrade: {to: catalogued-archives, upTo: 1}
- id: gold
  description: Mines turned over to Gold, for as long as Gold is short.
  priorities:
    - {install: {feature: resource-converter, in: {is: crystal-mine}, upTo: 2}, save: true}
    - {switch: {rule: make-gold, to: on}, if: {stock: {gold: {below: 100}}}}
    - {switch: {rule: make-gold, to: off}, if: {stock: {gold: {above: 200}}}}
- id: tidy
  description: Sends away those who only eat.
  priorities:
    - unassign: {is: scared, not: {is: [unique, terrified, defender]}}
    - dismiss: {is: basic, not: {is: [hybrid, myconid]}, none: {rooms: here}}
      if: {inhabitants: {is: basic, if: {not: {is: hybrid}, none: {rooms: here}}, above: 6}}
