id: eternal-empire
description: Builds a hundred rooms, houses three Uniques and keeps everybody fed for a year.
priorities:
  - call: garrison
  - {call: reserves, if: {day: {atLeast: 420}}}
  - call: basics
  - call: gold
  - research: [basic, royal-architecture, engineering]
  - dig: 3
  - call: essence
  - upgrade: {to: ancestral-vault}
  - {recruit: {kind: medusa}, if: {day: {atLeast: 200}}}
  - {recruit: {kind: beholder}, if: {day: {atLeast: 200}}}
  - {recruit: {kind: ancient-treant}, if: {day: {atLeast: 200}}}
  - build: {kind: treasure-vault, floors: {atLeast: 2}}
  - install: {feature: dragons-hoard-core, in: {is: treasure-vault}}
  - {recruit: {kind: dragon}, if: {day: {atLeast: 300}, inhabitants: {is: unique, below: 3}}}
  - install: {feature: storage-expansion, in: {is: food}, upTo: 3}
  - {call: sprawl, if: {rooms: {below: 102}, stock: {crystals: {above: 700}}}}
  - call: tidy
