# Research yields 5 points an hour, and the Hut knows only the first tier.
ruleset: farm
setup:
  quiet: true
  cleared: true
  resources: {dark-coins: 2000, ancient-tome: 1, bones: 200, rotten-wood: 0, meat: 20}
  research: [deep-cellars, binding-sigils, trade-routes, rain-calling, fog-calling]
  skills: {logistics: 5, accelerated-growth: 5, mad-scientist: 5}
  buildings:
    - {as: library, kind: research-library, at: [0, 10]}
    - {as: pit, kind: graveyard-pit, at: [5, 10]}
  plots: [{as: p, at: [0, 0], seed: ancient-seed}]
  zombies: [{kind: tree-zombie, order: {attend: library}, personality: loyal}]
commands:
  - expect: {storage.stone: 1250, horde.limit: 13, buildings.pit.produces.bones: 1.5625, buildings.p.crop: {growth: 120%, mutation: 10%}}
  - research: {in: necromancers-hut, project: meat-farming}
  - expect: {rejected: unsuited}
  - research: {in: necromancers-hut, project: grave-whispers}
  - research: {in: library, project: geared-mills}
  - expect: {buildings.necromancers-hut.job.left: 16h, buildings.library.job.left: 16h}   # 100 points at 5 x 1.25
  - use: {rule: read-a-tome, on: library}
  - expect: {buildings.library.job.left: 12h 48m}
  - wait: 16h
  - expect: {research.grave-whispers: true, resources.rotten-wood: 15}
  - use: {rule: call-fog}
  - use: {rule: call-blood-rain}
  - use: {rule: call-blood-rain}
  - expect: {rejected: cooling-down}
  - expect: {weather: blood-rain, buildings.p.crop.growth: 180%}   # spring 20, night 25, rain 25, research 10
  - wait: 5d
  - expect: {resources.meat: 10}   # cellars halve what spoils
