# A Hungry Demon Lord consumes 10 Essence a day, or an inhabitant if there is no Essence.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 0, essence: 10}
  inhabitants:
    - {as: lord, kind: demon-lord, unfed: 6}
commands:
  - wait: 16h
  - expect: {resources.essence: 0, population: 5}
  - wait: 1d
  - expect: {population: 4}
