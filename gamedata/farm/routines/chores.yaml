- id: tutorial
  description: What only the tutorial asks for.
  priorities:
    - {walk: {}, if: {done: {walk: {atMost: 0}}}, times: 1}
    - {feed: {}, if: {done: {feed: {atMost: 0}}}, times: 1}

- id: fields
  description: Harvests, and keeps every plot planted, watered and fertilised.
  priorities:
    - use: chase-off
    - harvest: {}
    - plant: {}
    - {buy: {kind: blood-water, upTo: 4}, if: {not: {built: blood-well}, stock: {blood-water: {below: 3}}}}
    - water: {is: dry}
    - fertilise: [dark-essence, corpse-dust]
    - fertilise: bone-meal
    - {craft: {recipe: compost}, if: {stock: {corpse-dust: {below: 10}}}}
    - {craft: {recipe: grind-bones}, if: {stock: {bones: {atLeast: 30}, bone-meal: {below: 10}}}}

- id: care
  description: Keeps the horde fed and happy.
  priorities:
    - {buy: {kind: meat, upTo: 6}, if: {zombies: {atLeast: 1}}}
    - {buy: {kind: meat, upTo: 25}, if: {zombies: {atLeast: 6}}}
    - {buy: {kind: meat, upTo: 80}, if: {level: {atLeast: 12}}}
    - {buy: {kind: meat, upTo: 200}, if: {level: {atLeast: 20}}}
    - restock: {}
    - {feed: {}, if: {not: {built: feeding-trough}}}
    - feed: {is: hungry}
    - pet: {happiness: {below: 90}}
    - use: {rule: stitch, to: {is: injury}}
    - repair: {}

- id: gathering
  description: Spends the day's energy on materials.
  priorities:
    - {clear: [dead-tree, skull-pile, tombstone, grave-weeds, corpse, meteorite], times: 8}
    - {clear: debris, times: 3}
    - {use: {rule: fetch-wood, to: {is: idle, ownLevel: {below: 10}}}, times: 2, if: {stock: {rotten-wood: {below: 200}}}}
    - {use: {rule: fetch-bones, to: {is: idle}}, times: 2, if: {stock: {stone: {below: 150}}}}
    - {use: {rule: forage, to: {is: idle, ownLevel: {below: 10}}}, times: 1, if: {stock: {straw: {below: 50}}}}
    - {use: {rule: salvage, to: {is: idle, ownLevel: {below: 10}}}, times: 1}
    - sell: {kind: bones, until: 200}

- id: homestead
  description: The buildings that every farm wants.
  priorities:
    - build: {kind: zombie-plot, upTo: 3}
    - build: {kind: blood-well, upTo: 1}
    - {build: {kind: feeding-trough, upTo: 1}, if: {zombies: {atLeast: 3}}}
    - build: {kind: bone-mill, upTo: 1}
    - build: {kind: scarecrow, upTo: 1}
    - {build: {kind: zombie-plot, upTo: 6}, if: {built: bone-mill}}
    - {build: {kind: bone-pile, upTo: 1}, if: {built: bone-mill}}
    - {buy: {kind: iron-scraps, upTo: 3}, if: {level: {atLeast: 5}, not: {built: corpse-composter}}}
    - build: {kind: corpse-composter, upTo: 1}
    - build: {kind: graveyard-pit, upTo: 1}
    - {build: {kind: feeding-trough, upTo: 2}, if: {zombies: {atLeast: 12}}}
    - {build: {kind: canopy, upTo: 2}, if: {level: {atLeast: 5}}}
    - build: {kind: mausoleum, upTo: 1}
