# A hero who wins on a return comes back yet again.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  time: {day: 22, hour: 8}
  invasion: {kind: heros-return, party: [hero]}
commands:
  - wait: 30m
  - expect: {lastInvasion.altar-fell: true}
  - wait: 17d  # until the grace period is over
  - expect: {invasion.kind: heros-return}
