# A Pool between the Altar and a Lake breeds faster, blesses its young and can breed Merfolk.
ruleset: dungeon
setup:
  quiet: true
  resources: {food: 500}
  rooms:
    - {as: pool, kind: spawning-pool, at: [11, 8], upgrades: [selective-breeding, abyssal-depths, expansion]}
    - {as: lake, kind: underground-lake, at: [13, 8]}
  doors:
    - [pool, lake]
    - [pool, altar]
  inhabitants:
    - {as: ann, kind: turncoat, room: pool}
commands:
  - breed: {room: pool, kind: kobold}
  - expect: {rooms.pool.work.spawning.pace: 1.6, rooms.pool.capacity: 4}  # 30% food + 20% humidity + 10% Altar
  - expect: {rooms.pool.rates.essence: 0.03, rooms.pool.fear: 2}  # 1 + 2 - 1
  - wait: 188  # 300 / 1.6
  - expect: {inhabitants.born-kobold-1.statuses.count: 1}
  - switch: {what: pool, rule: spawning, on: false}
  - craft: {in: pool, recipe: aquatic-breeding}
  - wait: 8h  # 12 hours at a pace of 1.6, and of 1.5 from dusk
  - expect: {inhabitants.born-merfolk-1.kind: merfolk}
