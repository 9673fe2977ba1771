# An Orc that has had fresh meat is 10% more loyal, so it stays 10% longer than 72 hours without Food.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 0}
  inhabitants:
    - {as: fed, kind: orc, unfed: 70, statuses: [fresh-meat]}
    - {as: lean, kind: orc, unfed: 70}
commands:
  - wait: 4h
  - expect: {inhabitants.lean: null, inhabitants.fed.kind: orc}
  - wait: 6h
  - expect: {inhabitants.fed: null}
