- id: tutorial
  description: What only the tutorial asks for.
  priorities:
    - {do: walk, if: {done: {walk: {atMost: 0}}}, times: 1}
    - {do: feed, if: {done: {feed: {atMost: 0}}}, times: 1}

- id: fields
  description: Harvests, and keeps every plot planted, watered and fertilised.
  priorities:
    - {do: use, what: chase-off}
    - {do: harvest}
    - {do: plant}
    - {do: buy, what: blood-water, until: 4, if: {not: {built: blood-well}, stock: {blood-water: {below: 3}}}}
    - {do: water, to: {is: dry}}
    - {do: fertilise, what: [dark-essence, corpse-dust]}
    - {do: fertilise, what: bone-meal}
    - {do: craft, what: compost}
    - {do: craft, what: grind-bones, if: {stock: {bones: {atLeast: 30}, bone-meal: {below: 10}}}}

- id: care
  description: Keeps the horde fed and happy.
  priorities:
    - {do: buy, what: meat, until: 6, if: {zombies: {atLeast: 1}}}
    - {do: buy, what: meat, until: 25, if: {zombies: {atLeast: 6}}}
    - {do: buy, what: meat, until: 80, if: {level: {atLeast: 12}}}
    - {do: buy, what: meat, until: 200, if: {level: {atLeast: 20}}}
    - {do: restock}
    - {do: feed, if: {not: {built: feeding-trough}}}
    - {do: feed, to: {is: hungry}}
    - {do: pet, to: {happiness: {below: 90}}}
    - {do: use, what: stitch, to: {is: injury}}
    - {do: repair}
    - {do: patrol, to: {is: idle, not: {is: [wounded, fused]}, ownLevel: {below: 10}}, if: {level: {atLeast: 6}, zombies: {that: {is: on-patrol}, atMost: 4}}}

- id: gathering
  description: Spends the day's energy on materials.
  priorities:
    - {do: clear, what: [dead-tree, skull-pile, tombstone, grave-weeds, corpse, meteorite], times: 8}
    - {do: clear, what: debris, times: 3}
    - {do: use, what: fetch-wood, to: {is: idle, ownLevel: {below: 10}}, times: 2, if: {stock: {rotten-wood: {below: 200}}}}
    - {do: use, what: fetch-bones, to: {is: idle, ownLevel: {below: 10}}, times: 2, if: {stock: {stone: {below: 150}}}}
    - {do: use, what: forage, to: {is: idle, ownLevel: {below: 10}}, times: 1, if: {stock: {straw: {below: 50}}}}
    - {do: use, what: salvage, to: {is: idle, ownLevel: {below: 10}}, times: 1}
    - {do: sell, what: bones, until: 200}

- id: homestead
  description: The buildings that every farm wants.
  priorities:
    - {do: build, what: zombie-plot, until: 3}
    - {do: build, what: blood-well, until: 1}
    - {do: build, what: feeding-trough, until: 1, if: {zombies: {atLeast: 3}}}
    - {do: build, what: bone-mill, until: 1}
    - {do: build, what: scarecrow, until: 1}
    - {do: build, what: zombie-plot, until: 6, if: {built: bone-mill}}
    - {do: build, what: bone-pile, until: 1, if: {built: bone-mill}}
    - {do: buy, what: iron-scraps, until: 3, if: {level: {atLeast: 5}, not: {built: corpse-composter}}}
    - {do: build, what: corpse-composter, until: 1}
    - {do: build, what: graveyard-pit, until: 1}
    - {do: build, what: feeding-trough, until: 2, if: {zombies: {atLeast: 12}}}
    - {do: build, what: canopy, until: 2, if: {level: {atLeast: 5}}}
    - {do: build, what: mausoleum, until: 1}
