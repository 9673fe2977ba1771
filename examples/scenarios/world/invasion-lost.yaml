# Nobody stands in a raid's way. It sacks the Mine and then the Altar, which loses a level.
ruleset: dungeon
setup:
  quiet: true
  resources: {crystals: 500, gold: 100, terror: 30, harmony: 30, dragon-days: 12}
  altarUpgrades: [greater-monument]
  rooms: [{as: mine, kind: crystal-mine, at: [11, 8], features: [arcane-crystals]}]
  doors: [[altar, mine]]
  invasion: {kind: raid, party: [warrior, rogue, mage], entry: surface-entrance}
commands:
  - wait: 30m
  - expect:
      lastInvasion.altar-fell: true
      altarLevel: 1
      rooms.mine.features: []                 # the Mage's doing
      resources.crystals: 400                 # a fifth of what the Mine makes
      resources.gold: 80                      # the Rogue takes 10 at each sacking
      reputation.terror: 10
      reputation.harmony: 10
      tallies.dragon-days: 0
  - repair: altar                             # 100 Crystals and 50 Gold
  - repair: mine                              # half of 30
  - expect: {resources.crystals: 285, resources.gold: 30}
