# What every sensible player does. A bot calls these where it wants them in its own list.

- id: basics
  description: Food, Crystals and Research, enough to grow on.
  priorities:
    - repair: {damage: {atLeast: 20}}
    - {build: {kind: crystal-mine, upTo: 2, beside: crystal-mine, awayFrom: magic}}
    - {build: {kind: mushroom-grove, upTo: 12, beside: water}, surplus: {food: {below: 6}}, save: true}
    - {staff: {rooms: mushroom-grove, with: [myconid, goblin, kobold]}, surplus: {food: {below: 12}}}
    - {upgrade: {to: giant-mushrooms}, surplus: {food: {below: 12}}}
    - switch: {rule: budding, to: off}
    - staff: {rooms: crystal-mine, with: [kobold, goblin]}
    - build: {kind: shadow-library, awayFrom: crystal-mine}
    - staff: {rooms: shadow-library, with: [goblin, kobold]}
    - build: {kind: crystal-mine, upTo: 4, beside: crystal-mine, awayFrom: magic}
    - {upgrade: {to: greater-monument}, save: true}
    - upgrade: {to: deeper-shafts, upTo: 6}
    - upgrade: {to: catalogued-archives, upTo: 1}
    - {use: sell-crystals, if: {stock: {crystals: {above: 600}, gold: {below: 400}}}}
    - {use: bribe-the-inspector, if: {stock: {corruption: {above: 50}}}}

- id: gold
  description: One Mine turned over to Gold, for as long as Gold is short.
  priorities:
    - install: {feature: resource-converter, in: {is: crystal-mine}, upTo: 1}
    - {switch: {rule: make-gold, to: on}, if: {stock: {gold: {below: 350}}}}
    - {switch: {rule: make-gold, to: off}, if: {stock: {gold: {above: 450}}}}

- id: essence
  description: The clean way to Essence, a trickle from the bottom of each Spawning Pool.
  priorities:
    - build: {kind: spawning-pool, upTo: 3}
    - upgrade: {to: selective-breeding}
    - upgrade: {to: abyssal-depths, in: {is: spawning-pool}}

- id: dark-essence
  description: The quick way to Essence, which fouls the air.
  priorities:
    - build: {kind: shadow-library, upTo: 2, awayFrom: crystal-mine}
    - upgrade: {to: forbidden-tomes, upTo: 1}
    - {build: {kind: soul-well, apart: true}, save: true}
    - {upgrade: {to: soul-condenser}, save: true}
    - {staff: {rooms: soul-condenser, with: [skeleton], each: 1}}

- id: tidy
  description: Joins up what has been built, and sends away those who only eat.
  priorities:
    - connect: {not: {is: altar}}
    - unassign: {is: scared, not: {is: [unique, terrified]}}
    - dismiss: {is: basic, not: {is: hybrid}, none: {rooms: here}}
      if: {inhabitants: {is: basic, if: {not: {is: hybrid}, none: {rooms: here}}, above: 6}}
