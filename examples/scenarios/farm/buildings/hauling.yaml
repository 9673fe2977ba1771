# A zombie at the Hauler's Yard speeds producers, fills troughs and brings in bones. The Flesh Farm is a producer.
ruleset: farm
setup:
  quiet: true
  cleared: true
  resources: {bones: 0, meat: 20}
  buildings:
    - {as: yard, kind: haulers-yard, at: [5, 10]}
    - {as: pens, kind: flesh-farm, at: [0, 10], level: 2}
    - {as: trough, kind: feeding-trough, at: [5, 13]}
    - {kind: bone-pile, at: [8, 10]}
  zombies: [{kind: skeleton-warrior, order: {attend: yard}, personality: loyal}]
commands:
  - expect: {buildings.pens.produces.meat: {atLeast: 0.75, below: 0.7501}}   # 15 a day, and 20% more
  - wait: 21h
  - expect: {resources.bones: 3, buildings.trough.food: 20}
