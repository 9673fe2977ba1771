# Lakes on two floors make a river. One purifies the Torture Chamber on its shore.
ruleset: dungeon
setup:
  quiet: true
  floors: [[], []]
  rooms:
    - {as: upper, kind: underground-lake, at: [2, 8]}
    - {as: lower, kind: underground-lake, at: [14, 8], floor: 2, upgrades: [subterranean-spring, purification-pool]}
    - {as: cells, kind: torture-chamber, at: [14, 5], floor: 2}
    - {as: mine, kind: crystal-mine, at: [17, 8], floor: 2}
  hallways:
    - {from: altar, to: upper}
  links:
    - {kind: stairs, from: altar, to: lower}
  doors:
    - [lower, cells]
    - [lower, mine]
  inhabitants:
    - {as: fin, kind: merfolk, room: upper}
    - {as: ann, kind: turncoat, room: cells, statuses: [stout-hearted]}
    - {as: bob, kind: turncoat, room: mine}
commands:
  - expect: {rooms.upper.rates.food: 30.7125}  # 5 x 1.4 in Growth x (1 + 100% aquatic + 25% river) x 1.95
  - expect: {rooms.mine.rates.crystals: 8}  # 5 x (1 + 20% pure + 20% humidity + 20% spring)
  - wait: 2h
  - expect: {resources.corruption: 6}  # only the 3 an hour that the Chamber puts in the Lake itself
