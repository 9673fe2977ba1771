# The Mushroom Kingdom: two networked Groves on a Lake, a Dryad to calm them, and a Lab for the surplus.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 100}
  floors: [[natural-water]]
  rooms:
    - {as: lake, kind: underground-lake, at: [14, 8], features: [bioluminescent-moss]}
    - {as: north, kind: mushroom-grove, at: [13, 6], features: [fungal-network]}
    - {as: east, kind: mushroom-grove, at: [17, 8], features: [fungal-network]}
    - {as: lab, kind: alchemy-lab, at: [12, 3]}
  hallways:
    - {as: lake-way, from: altar, to: lake}
  doors:
    - [lake, north]
    - [lake, east]
    - [north, lab]
  inhabitants:
    - {as: cap, kind: myconid, room: north}
    - {as: stalk, kind: myconid, room: east}
    - {as: ivy, kind: dryad, room: lake}
    - {as: blob, kind: slime, room: lab}
commands:
  - expect: {inhabitants.cap.efficiency: 2.1}  # 20% yummy + 40% Grove + 25% water + 5% spores + 20% daylight
  - expect: {inhabitants.ivy.efficiency: 2}  # 30% blessing + 50% Lake + 20% daylight
  # 8 x 2.1 x (1 + 60% Lake + 5% moss + 5% network + 20% all fed) x (1 + 25% day + 20% floor 1)
  - expect: {rooms.north.rates.food: 46.284, rooms.east.rates.food: 46.284}
  - expect: {rooms.lake.rates.food: 14.5}  # 5 x 2 x 1.45
  - expect: {rooms.north.fear: 0, rooms.east.fear: 0, rooms.lake.fear: 0}
  - wait: 1h
  - expect: {resources.food: 201.068}  # 100 + 2 x 46.284 + 14.5 - 6 meals
  - craft: {in: lab, recipe: healing-potion}
  - wait: 343  # 4 hours at the Slime's 70%
  - expect: {items.healing-potions: 1}
