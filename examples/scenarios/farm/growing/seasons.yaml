# Bonuses to growth add up, and then penalties multiply.
ruleset: farm
setup:
  quiet: true
  cleared: true
  time: {day: 15, hour: 20}
  resources: {runner-seed: 2, ghoul-seed: 1}
  plots:
    - {as: ancient, at: [0, 0], seed: ancient-seed}
    - {as: a, at: [1, 0]}
    - {as: b, at: [2, 0]}
commands:
  - expect: {buildings.ancient.crop.growth: 120%}
  - plant: {plot: a, seed: ghoul-seed}
  - expect: {buildings.a.crop.growth: 45%}   # 1.2 x 0.75 off-season x 0.5 dry
  - water: a
  - expect: {buildings.a.crop.growth: 90%, buildings.a.crop.wetFor: 16h, resources.blood-water: 9}
  - wait: 2h
  - expect: {buildings.ancient.crop.growth: 145%}   # spring and night
  - wait: 2h
  - expect: {season: summer, buildings.ancient.crop.growth: 125%}
  - wait: 2h
  - expect: {buildings.ancient.crop.dry: true, buildings.ancient.crop.growth: 62.5%}   # its dose lasts 6 hours
  - plant: {plot: b, seed: runner-seed}
  - water: b
  - expect: {buildings.b.crop.score: 50}   # 40 watered, 10 in season
