# A rival's spell can be broken with Flux, or else lasts for good after a week.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500}
  inhabitants:
    - {as: ann, kind: goblin, statuses: [enthralled]}
    - {as: bob, kind: goblin, statuses: [enthralled]}
commands:
  - use: {on: ann, rule: break-the-spell}
  - expect: {resources.flux: 0, inhabitants.ann.statuses.enthralled: null}
  - wait: 7d
  - expect: {inhabitants.bob: null}
