# Each land brings its own soil, and the last makes the farm 100 x 100.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 50
  resources: {dark-coins: 51000, necrostone: 20, rotten-wood: 100, bones: 0}
  done: {clear: 49}
  ground: {grave-weeds: [[0, 0]]}
  lands: [haunted-grove, abandoned-village, bone-fields, parcel-1, parcel-2, parcel-3, parcel-4, parcel-5, parcel-6, parcel-7, parcel-8, parcel-9, parcel-10, parcel-11, parcel-12]
  conquered: [capital-city]
  time: {day: 20, hour: 8}
  plots: [{as: desert, at: [0, 35], seed: shambler-seed}]
commands:
  - expand: bog-of-decay
  - expect: {rejected: locked}
  - clear: [0, 0]
  - expand: bog-of-decay
  - expand: wasteland-expanse
  - expect: {size: [100, 100], horde.limit: 55, rates.bones: 0.5, buildings.desert.crop.growth: 80%}   # 30 by level, 2 for each of four, 1 for each of twelve parcels, and 5
  - wait: 2h
  - harvest: desert
  - expect: {zombies.0.statuses.bone-hardened.id: bone-hardened}
  - wait: 14h
  - expect: {zombies.stray-1.kind: shambler}   # the village sends one every tenth midnight
