# The Altar's aura, its upgrades and its daily gift. A Turncoat has no bonuses, so these scenarios use it as a yardstick.
ruleset: dungeon
setup:
  quiet: true
  altarUpgrades: [shrine-of-whispers, ancestral-vault]
  rooms:
    - {as: mine, kind: crystal-mine, at: [11, 8]}
  doors:
    - [mine, altar]
  inhabitants:
    - {as: miner, kind: turncoat, room: mine}
    - {as: keeper, kind: turncoat, room: altar}
commands:
  - expect: {rooms.mine.rates.crystals: 7, rooms.mine.fear: 0}  # 5 x (1 + 20% pure + 10% daylight + 10% vigil)
  - expect: {rooms.altar.rates.research: 1, rooms.altar.fear: 2, altarLevel: 3}
  - wait: 16h
  # 5 x (1 + 20% + 10% vigil + 25% night)
  - expect: {resources.gold: 21, resources.flux: 55, rooms.mine.rates.crystals: 7.75}
