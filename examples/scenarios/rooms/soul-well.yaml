# A Well raises a Skeleton in three hours and sends it to the Barracks, or distils Corruption.
ruleset: dungeon
setup:
  quiet: true
  resources: {food: 500, corruption: 30}
  prisoners: [warrior]
  rooms:
    - {as: well, kind: soul-well, at: [14, 8], upgrades: [bone-forge, mass-resurrection]}
    - {as: beds, kind: barracks, at: [14, 7]}
  hallways:
    - {from: altar, to: well}
    - {as: hall, from: altar, to: beds}
  inhabitants:
    - {as: ann, kind: turncoat, room: well}
commands:
  - expect: {rooms.beds.rates.corruption: 1.8}  # 2, less 10% on floor 1
  - wait: 3h
  - expect: {inhabitants.born-skeleton-1.kind: armored-skeleton, inhabitants.born-skeleton-1.room: beds}
  - use: {on: well, rule: mass-resurrection}
  - expect: {rooms.beds.inhabitants.count: 4}
  - use: {on: well, rule: mass-resurrection}
  - expect: {rejected: cooling-down}
  - use: {on: well, rule: sacrifice}
  - expect: {resources.essence: 2, prisoners.count: 0}
  - use: {on: well, rule: distil}
  - wait: 3h
  - expect: {resources.essence: 3, rooms.beds.inhabitants.count: 4}
  - wait: 6h
  - expect: {rooms.well.work.distillation.pace: 2}  # doubled at night
  - wait: 15h
  - use: {on: well, rule: raise}
  - expect: {rooms.well.statuses.distilling: null}
