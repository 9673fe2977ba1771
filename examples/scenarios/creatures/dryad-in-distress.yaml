# A Scared Dryad withers and blights the next room. A Hungry one drains her own.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 0}
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8]}
    - {as: grove, kind: mushroom-grove, at: [13, 6]}
    - {as: deep, kind: crystal-mine, at: [2, 8]}
  hallways:
    - {as: mine-way, from: altar, to: mine}
    - {as: grove-way, from: altar, to: grove}
    - {as: deep-way, from: altar, to: deep}
  inhabitants:
    - {as: ivy, kind: dryad, room: mine, statuses: [terrified]}
    - {as: lean, kind: dryad, room: deep, unfed: 6}
    - {as: gob, kind: goblin, room: grove}
commands:
  # 1.2 x 0.4; 5 x 1.2 x (1 + 20% pure - 10%)
  - expect:
      inhabitants.ivy.efficiency: 0.48
      rooms.deep.rates.crystals: 6.6
  - expect: {rooms.grove.rates.food: 10.44}  # 8 x (1 - 10%) x 1.45
  - wait: 1h
