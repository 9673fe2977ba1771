# A Scared Orc goes berserk, and a Hungry one picks fights.
ruleset: dungeon
seed: 8
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 0}
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8]}
    - {as: deep, kind: crystal-mine, at: [2, 8]}
    - {as: pit, kind: torture-chamber, at: [8, 14], features: [blood-altar]}
  hallways:
    - {as: mine-way, from: altar, to: mine}
    - {as: deep-way, from: altar, to: deep}
    - {as: pit-way, from: altar, to: pit}
  inhabitants:
    - {as: grok, kind: orc, room: mine, statuses: [terrified]}
    - {as: lean, kind: orc, room: deep, unfed: 6}
    - {as: rock, kind: stone-elemental, room: deep}
commands:
  - expect:
      inhabitants.grok.efficiency: 2.5
      inhabitants.grok.combat.attack: 20
      inhabitants.lean.efficiency: 0.7
  - wait: 5h
  - expect: {inhabitants.rock.statuses.bruised.id: bruised, rooms.mine.damage: 10%}
