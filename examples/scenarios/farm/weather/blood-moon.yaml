# The Blood Moon rises on the thirtieth night, for eight hours.
ruleset: farm
seed: 1
setup:
  cleared: true
  time: {day: 30, hour: 21}
  weather: fog
  plots: [{as: p, at: [0, 0], seed: ancient-seed}]
  zombies: [{as: bob, kind: shambler, order: follow, personality: loyal}]
commands:
  - wait: 1h
  - expect: {omens.blood-moon.left: 8h, buildings.p.crop: {growth: 225%, mutation: 10%}, zombies.bob.attack: 11.5}
