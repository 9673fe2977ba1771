# A Gargoyle sleeps by day, works by night, speeds upgrades and dignifies a throne.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500, crystals: 500}
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8]}
    - {as: throne, kind: throne-room, at: [14, 4]}
    - {as: yard, kind: training-grounds, at: [2, 8]}
  hallways:
    - {as: mine-way, from: altar, to: mine}
    - {as: throne-way, from: altar, to: throne}
    - {as: yard-way, from: altar, to: yard}
  inhabitants:
    - {as: grim, kind: gargoyle, room: mine}
    - {as: drill, kind: gargoyle, room: yard}
commands:
  # (7 + 3) x 1.15
  - expect:
      rates.crystals: 0
      inhabitants.grim.combat.health: 60
      inhabitants.grim.combat.attack: 8
      inhabitants.grim.combat.defense: 11.5
      inhabitants.grim.combat.speed: 3
  - upgrade: {room: mine, to: deeper-shafts}
  - expect: {rooms.mine.job.left: 200m}  # 4 hours / 1.2
  - wait: 11h
  - expect:
      inhabitants.grim.efficiency: 1.4
      inhabitants.drill.efficiency: 1.7
      inhabitants.grim.combat.defense: 8.05
  - wait: 5h
  - expect: {reputation.wealth: {atLeast: 0.5}}
