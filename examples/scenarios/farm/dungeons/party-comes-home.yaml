# The necromancer is brought home in the morning, and his party leaves the dungeon with him.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 4
  zombies: [{as: a, kind: shambler, personality: loyal}]
commands:
  - travel: forgotten-cemetery
  - enter: {dungeon: ancient-crypt, party: [a]}
  - wait: 21h 59m
  - expect: {delve.room: stair}
  - wait: 1m
  - expect: {delve: null}
  - explore: gallery
  - expect: {rejected: no-party}
