# A Pool makes a basic creature of a prisoner in two days.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500}
  prisoners: [rogue]
  rooms:
    - {as: pool, kind: spawning-pool, at: [14, 8]}
  hallways:
    - {as: hall, from: altar, to: pool}
  inhabitants:
    - {as: ann, kind: turncoat, room: pool}
commands:
  - switch: {what: pool, rule: spawning, on: false}
  - craft: {in: pool, recipe: render-prisoner}
  - wait: 47h
  - expect: {prisoners.count: 0, population: 5}
  - wait: 1h
  - expect: {population: 6}
