# An Orc in the yard, the Forge, a Grove, and two rooms at once.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500, crystals: 500, gold: 100}
  rooms:
    - {as: yard, kind: training-grounds, at: [14, 8]}
    - {as: forge, kind: dark-forge, at: [2, 8]}
    - {as: grove, kind: mushroom-grove, at: [8, 3]}
    - {as: mine, kind: crystal-mine, at: [8, 14]}
  hallways:
    - {as: yard-way, from: altar, to: yard}
    - {as: forge-way, from: altar, to: forge}
    - {as: grove-way, from: altar, to: grove}
    - {as: mine-way, from: altar, to: mine}
  inhabitants:
    - {as: grok, kind: orc, room: yard}
commands:
  - expect:
      inhabitants.grok.efficiency: 1.3
      rooms.yard.fear: 2
      meals.food: 6
      inhabitants.grok.combat.health: 40
      inhabitants.grok.combat.attack: 10
      inhabitants.grok.combat.defense: 4
      inhabitants.grok.combat.speed: 5
  - assign: {who: grok, to: grove}
  - expect: {inhabitants.grok.efficiency: 0.9}
  - assign: {who: grok, to: forge}
  - craft: {in: forge, recipe: weapons}
  - expect: {inhabitants.grok.efficiency: 1.2}
  - use: {on: grok, rule: orcish-weapons}
  - expect: {inhabitants.grok.combat.attack: 16}  # 10 + 4, and 2 for High fear
  - assign: {who: grok, to: mine}
  - assign: {who: grok, to: grove, also: true}
  - expect: {rooms.mine.rates.crystals: 3.6}  # 5 x 0.6 x 1.2 pure
  - wait: 1h
