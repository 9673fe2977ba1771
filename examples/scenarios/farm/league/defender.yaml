# A farm is closed to other players until it publishes a snapshot.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 6
commands:
  - withdraw
  - expect: {rejected: already-so}
  - publish: birch
  - withdraw
  - expect: {done.publish: 1}
