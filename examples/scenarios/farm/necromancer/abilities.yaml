# The six abilities, at level 35.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 35
  time: {day: 1, hour: 22}
  resources: {energy: 0}
  buildings: [{kind: command-center, at: [10, 6]}]
  zombies:
    - {as: near, kind: shambler, order: follow, personality: aggressive, happiness: 0}
    - {as: far, kind: shambler, at: [19, 19], personality: loyal}
commands:
  - expect: {light: 100%, horde.limit: 30, storage.energy: 170, zombies.near.attack: 8.5, zombies.far.attack: 10}   # unhappy -20%, aura +5%
  - order: {to: patrol}
  - expect: {zombies.near.duty: patrol, zombies.far.duty: patrol}   # the Command Center is near, so not even the unhappy one refuses
  - walk: [0, 19]
  - wait: 1h
  - expect: {necromancer: [0, 19]}
  - use: {rule: deaths-door}
  - expect: {necromancer: [10, 4]}
  - sleep
  - expect: {resources.energy: 170, resources.dark-coins: 105, date: {day: 2, hour: 6}}
  - offline: 10d
  - expect: {date: {day: 5, hour: 6}}
