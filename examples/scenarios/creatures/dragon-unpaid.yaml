# A Dragon leaves when its tribute is not paid.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500}
  inhabitants:
    - {as: wyrm, kind: dragon}
commands:
  - wait: 16h
  - expect: {inhabitants.wyrm: null}
