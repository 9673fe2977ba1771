# Checks the events that give or offer an immediate reward.
ruleset: dungeon
seed: 1
setup:
  quiet: true
  resources: {food: 200, gold: 5}
  rooms: [{kind: barracks, at: [4, 8]}]
  events:
    - tribute
    - will-o-wisps
    - thin-veil
    - ancient-artifact
    - visiting-scholar
    - underground-civilization
    - wanderer
    - demon-spawn
    - deep-stray
    - underground-lake-found
    - ancient-power-detected
commands:
  - wait: 1m
  - expect:
      resources: {food: 240, gold: 25, flux: 65, essence: 27, research: 150}
      population: 5
      milestones.lake-found: true
      milestones.ancient-power: true
  - use: {rule: buy-rare-blueprint}
  - use: {rule: invite-a-lich}
  - use: {rule: take-in}
  - use: {rule: welcome-the-stray}
  - use: {rule: barter-with-the-deep}
  - expect:
      resources: {food: 85, gold: 20, essence: 12, research: 0}
      population: 8
      researched.count: 1
