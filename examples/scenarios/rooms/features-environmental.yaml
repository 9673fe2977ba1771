# Coffins, Moss, Arcane Crystals, a Blood Altar and a Fungal Network, each in a Mine that makes 6 without it.
ruleset: dungeon
setup:
  quiet: true
  resources: {food: 500, corruption: 10}
  rooms:
    - {as: crypt, kind: crystal-mine, at: [14, 8], features: [coffins]}
    - {as: mossy, kind: crystal-mine, at: [2, 8], features: [bioluminescent-moss, fungal-network]}
    - {as: beside, kind: shadow-library, at: [2, 5]}
    - {as: glowing, kind: crystal-mine, at: [8, 2], features: [arcane-crystals, blood-altar]}
    - {as: grove, kind: mushroom-grove, at: [0, 17], features: [fungal-network]}
  hallways:
    - {from: altar, to: crypt}
    - {from: altar, to: mossy}
    - {from: altar, to: glowing}
    - {from: mossy, to: grove}
  doors:
    - [mossy, beside]
  inhabitants:
    - {as: bones, kind: skeleton, room: crypt}
    - {as: ann, kind: turncoat, room: mossy}
    - {as: bob, kind: turncoat, room: beside}
    - {as: spark, kind: summoned-elemental, room: glowing}
    - {as: cap, kind: myconid, room: grove}
commands:
  - expect: {rooms.crypt.capacity: 3, rooms.crypt.fear: 1, rooms.mossy.fear: 0}
  # (3 + 1) x 1.05; 5 x 1.05, and not pure
  - expect: {rooms.beside.rates.research: 4.2, rooms.mossy.rates.crystals: 5.25}
  - expect: {inhabitants.spark.efficiency: 1.65, rooms.glowing.rates.flux: 1, rooms.glowing.rates.corruption: 1.8}
  - use: {on: glowing, rule: sacrifice-food}
  - use: {on: glowing, rule: sacrifice-food}
  - expect: {resources.food: 498, rooms.glowing.rates.crystals: 11.55}  # 5 x 1.65 x (1.2 + 20%)
  - wait: 1h
  - expect: {rooms.glowing.rates.crystals: 9.9}
  - wait: 11h
  - expect: {inhabitants.bones.efficiency: 1.17}  # 0.9 x (1 + 20% + 10%)
