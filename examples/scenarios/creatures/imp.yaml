# An Imp at the Forge, in the Lab, in the Circle and under a demon.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500, crystals: 500, gold: 100, flux: 100}
  rooms:
    - {as: forge, kind: dark-forge, at: [14, 8]}
    - {as: lab, kind: alchemy-lab, at: [2, 8]}
    - {as: circle, kind: summoning-circle, at: [8, 14]}
  hallways:
    - {as: forge-way, from: altar, to: forge}
    - {as: lab-way, from: altar, to: lab}
    - {as: circle-way, from: altar, to: circle}
  inhabitants:
    - {as: imp, kind: imp, room: forge}
    - {as: boss, kind: demon}
commands:
  - craft: {in: forge, recipe: weapons}
  - expect: {inhabitants.imp.efficiency: 1.25, rooms.forge.rates.corruption: 0.9}  # 1, less 10% on floor 1
  - expect:
      inhabitants.imp.combat.health: 10
      inhabitants.imp.combat.attack: 4
      inhabitants.imp.combat.defense: 0
      inhabitants.imp.combat.speed: 8
  - assign: {who: boss, to: forge}
  - expect: {inhabitants.imp.efficiency: 0.825}  # (1 + 25% + 40%) x 0.5, for it is Scared of its master
  - expect: {resources.corruption: 2.7}  # 3, less 10% on floor 1
  - assign: {who: imp, to: circle}
  - craft: {in: circle, recipe: summon-familiar}
  - expect: {resources.flux: 92}  # 10 less 20%
  - assign: {who: imp, to: lab}
  - expect: {inhabitants.imp.efficiency: 1.2}
  - wait: 3d
