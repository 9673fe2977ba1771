# A Demon Lord pours out Corruption, commands the wicked, makes pacts and rules.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500, corruption: 400, essence: 100, flux: 100, crystals: 0, gold: 0}
  rooms:
    - {as: circle, kind: summoning-circle, at: [14, 8], upgrades: [planar-rift, grand-summoning]}
    - {as: throne, kind: throne-room, at: [8, 14]}
    - {as: mine, kind: crystal-mine, at: [2, 8]}
  hallways:
    - {as: circle-way, from: altar, to: circle}
    - {as: throne-way, from: altar, to: throne}
    - {as: mine-way, from: altar, to: mine}
  inhabitants:
    - {as: bones, kind: skeleton, room: mine}
commands:
  - recruit: {kind: demon-lord, as: lord}
  - expect:
      resources.corruption: 200
      inhabitants.lord.combat.health: 80
      inhabitants.lord.combat.attack: 18
      inhabitants.lord.combat.defense: 8
      inhabitants.lord.combat.speed: 6
  - expect: {inhabitants.bones.efficiency: 1.17}  # 0.9 x (1 + 30% + 10% Corruption - 10% day)
  - assign: {who: lord, to: circle}
  - expect: {rooms.circle.rates.corruption: 14, rooms.mine.fear: 6}  # 10 x (1 + 50% - 10% on floor 1)
  - use: {on: lord, rule: dark-pacts-gold}
  - use: {on: lord, rule: dark-pacts-crystals}
  - use: {on: lord, rule: dark-pacts-essence}
  - expect: {resources.corruption: 50, resources.gold: 50, resources.crystals: 150, resources.essence: 10}
  - use: {on: lord, rule: call-demon}
  - expect: {inhabitants.born-demon-1.statuses.summoned.id: summoned}
  - craft: {in: circle, recipe: summon-familiar}
  - expect: {resources.flux: 92}
  - assign: {who: lord, to: throne}
  - expect: {rooms.throne.rates.corruption: 19, inhabitants.bones.combat.defense: 5}
  - wait: 1h
