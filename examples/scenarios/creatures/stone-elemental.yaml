# A Stone Elemental in a Mine, a Forge and beside a Nexus.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500, crystals: 500, gold: 100}
  floors: [[ley-line]]
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8]}
    - {as: forge, kind: dark-forge, at: [14, 6]}
    - {as: nexus, kind: ley-line-nexus, at: [2, 8]}
  hallways:
    - {as: mine-way, from: altar, to: mine}
    - {as: forge-way, from: altar, to: forge}
    - {as: nexus-way, from: altar, to: nexus}
  inhabitants:
    - {as: rock, kind: stone-elemental, room: mine}
commands:
  # 40% - 20%; 6 + 1 sturdy
  - expect:
      inhabitants.rock.efficiency: 1.2
      inhabitants.rock.combat.health: 35
      inhabitants.rock.combat.attack: 5
      inhabitants.rock.combat.defense: 7
      inhabitants.rock.combat.speed: 2
  - assign: {who: kobold-1, to: mine}
  - expect: {inhabitants.kobold-1.combat.defense: 2}
  - assign: {who: rock, to: forge}
  - craft: {in: forge, recipe: weapons}
  - expect: {inhabitants.rock.efficiency: 1.3}
  - assign: {who: rock, to: nexus}
  - expect: {rooms.nexus.rates.flux: 19.8}  # (10 x 0.8 + 3) x 1.8 in the Storms
  - wait: 1h
