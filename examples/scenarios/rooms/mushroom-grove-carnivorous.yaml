# A Myconid's Grove on a humid floor, whose caps eat Corruption and in the end the gardener.
ruleset: dungeon
setup:
  quiet: true
  resources: {food: 200, corruption: 3}
  floors: [[], [flooded], [], [], [], []]
  rooms:
    - {as: grove, kind: mushroom-grove, at: [8, 8], floor: 2, upgrades: [spore-network, carnivorous-caps]}
  links:
    - {kind: stairs, from: altar, to: grove}
  inhabitants:
    - {as: cap, kind: myconid, room: grove}
commands:
  - switch: {what: cap, rule: budding, on: false}
  # 8 x 2.2 for the Myconid x (1 + 20% fed + 30% humid) x (1 + 75% + 15% network)
  - expect: {rooms.grove.rates.food: 50.16}
  - build: {kind: mushroom-grove, floor: 6, at: [0, 0]}
  - expect: {rejected: wrong-floor}
  - wait: 16h
  - expect: {resources.corruption: 0, rooms.grove.statuses.fairy-ring.id: fairy-ring, rooms.grove.rates.flux: 0.5}
  - wait: 90d
  - expect: {inhabitants.cap: null}
