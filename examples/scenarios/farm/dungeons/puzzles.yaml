# Each region has a puzzle, and a piece of lore behind it.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 40
  time: {day: 1, hour: 6}
  resources: {energy: 1000}
  zombies: [{as: bob, kind: skeleton-warrior, personality: loyal}]
commands:
  - travel: forgotten-cemetery
  - enter: {dungeon: sunken-chapel, party: [bob]}
  - pull: cradle
  - pull: ring
  - pull: coffin
  - explore: vestry
  - expect: {resources.sextons-ledger: 1}
  - travel: haunted-forest
  - enter: {dungeon: fogbound-stones, party: [bob]}
  - pull: new-moon
  - pull: crescent
  - pull: half-moon
  - pull: full-moon
  - explore: barrow
  - expect: {resources.huntsmans-letter: 1}
  - travel: abandoned-city
  - enter: {dungeon: broken-bridge, party: [bob]}
  - pull: hook
  - pull: hoist
  - pull: swing
  - pull: lower
  - explore: far-bank
  - expect: {resources.last-bulletin: 1}
  - sleep
  - travel: toxic-wasteland
  - enter: {dungeon: pump-house, party: [bob]}
  - pull: inlet
  - pull: pump
  - pull: outlet
  - explore: sump
  - expect: {resources.foremans-log: 1}
  - travel: frozen-tundra
  - enter: {dungeon: frozen-outpost, party: [bob]}
  - pull: fuel
  - pull: spark
  - pull: steam
  - pull: gate
  - explore: strongroom
  - expect: {resources.sealed-orders: 1}
  - sleep
  - travel: volcano-lair
  - enter: {dungeon: lava-sluices, party: [bob]}
  - pull: summit
  - pull: ledge
  - pull: cavern
  - pull: pit
  - explore: lords-study
  - expect: {resources.lords-testament: 1}
  - expect: {milestones: {loremaster: true, royal-tomb-found: true}, done.solve: 6}
