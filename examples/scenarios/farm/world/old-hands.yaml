# A zombie that is at level 10 when the weekly quest begins does not count for it. The seed draws that quest.
ruleset: farm
seed: 4
setup:
  cleared: true
  level: 10
  time: {day: 8, hour: 5}
  zombies: [{as: old, kind: shambler, level: 10}]
commands:
  - wait: 8h
  - expect: {omens.weekly-veteran.id: weekly-veteran, zombies.old.statuses.0.id: veteran}
