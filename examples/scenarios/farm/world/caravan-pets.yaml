# The caravan sells pets and decorations.
ruleset: farm
setup:
  quiet: true
  cleared: true
  time: {day: 1, hour: 6}
  events: [merchant-caravan]
  resources: {dark-coins: 1170, meat: 100}
  zombies: [{as: bob, kind: skeleton-warrior, order: follow, personality: loyal}]
commands:
  - use: {rule: buy-a-cat}
  - use: {rule: buy-a-raven}
  - use: {rule: buy-a-totem}
  - use: {rule: buy-a-fountain}
  - build: {kind: cat-basket, at: [6, 6]}
  - build: {kind: raven-perch, at: [7, 6]}
  - build: {kind: goblin-totem, at: [8, 6]}
  - build: {kind: blood-fountain, at: [9, 6]}
  - wait: 1h
  - expect: {resources: {dark-coins: 0, corpse-parts: 1}, zombies.bob.happiness: 54}
  - wait: 113h
  - expect: {resources.meat: 100}   # day 5, an hour before midnight
  - wait: 25h
  - expect: {resources.meat: {above: 0, atMost: 25}}   # the cat saves a quarter of what would spoil
