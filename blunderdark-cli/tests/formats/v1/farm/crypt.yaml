# The battle for the last room of a dungeon, after its levers and its guards.
version: 1
ruleset: farm
seed: 6
setup:
  level: 15
  cleared: true
  zombies: [{as: k, kind: brute, count: 4, quality: gold, level: 5, personality: loyal}]
commands:
  - travel: forgotten-cemetery
  - enter: {dungeon: ancient-crypt, party: [k-1, k-2, k-3]}
  - explore: gallery
  - pull: bell
  - pull: skull
  - pull: candle
  - pull: bell
  - explore: ossuary
  - fight: 3600
  - explore: sanctum
  - fight: 330
