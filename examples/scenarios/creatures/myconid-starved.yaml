# Away from light, Food and water, a Myconid withers in the small hours and spoils Food.
ruleset: dungeon
seed: 4
setup:
  quiet: true
  time: {day: 22, hour: 19}
  resources: {food: 500}
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8]}
  hallways:
    - {as: mine-way, from: altar, to: mine}
  inhabitants:
    - {as: cap, kind: myconid, room: mine, unfed: 6}
commands:
  - expect: {inhabitants.cap.efficiency: 0.7}
  - wait: 10h
  - expect: {ledger.food.spending.inhabitant:myconid/hungry: {above: 0}}
