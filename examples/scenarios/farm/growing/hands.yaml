# Zombies water the fields and chase pests away, and a well keeps the bucket full.
ruleset: farm
setup:
  quiet: true
  cleared: true
  resources: {shambler-seed: 4, blood-water: 1}
  buildings:
    - {kind: blood-well, at: [10, 10]}
    - {as: station, kind: bucket-station, at: [0, 19]}
  plots:
    - {as: tended, at: [2, 19]}
    - {as: helped, at: [19, 19]}
    - {as: oozed, at: [19, 8]}
    - {as: own, at: [0, 0]}
    - {as: pecked, at: [1, 0], seed: ancient-seed, statuses: [grave-robber]}
  zombies:
    - {kind: shambler, order: {attend: station}, personality: loyal}
    - {kind: shambler, personality: helper, at: [18, 18]}
    - {kind: shambler, mutations: [green-thumb], at: [18, 8], personality: loyal}
    - {kind: shambler, order: patrol, personality: loyal}
  time: {day: 1, hour: 11}
commands:
  - plant: {plot: tended, seed: shambler-seed}
  - plant: {plot: helped, seed: shambler-seed}
  - plant: {plot: oozed, seed: shambler-seed}
  - plant: {plot: own, seed: shambler-seed}
  - water: own
  - expect: {resources.blood-water: 10}
  - wait: 1h
  - expect: {buildings.tended.crop.dry: false, buildings.helped.crop.dry: false, buildings.oozed.crop.dry: false}
  - wait: 6h
  - expect: {buildings.pecked.crop.statuses: []}   # one chance in two, seven times
