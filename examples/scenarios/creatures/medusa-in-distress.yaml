# A Hungry Medusa is weak, and a Scared one turns her own side to stone.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 0}
  rooms:
    - {as: mine, kind: crystal-mine, at: [14, 8]}
  hallways:
    - {as: mine-way, from: altar, to: mine}
  inhabitants:
    - {as: her, kind: medusa, room: mine, unfed: 6, statuses: [terrified]}
commands:
  - expect: {inhabitants.her.efficiency: 0.4}
  - wait: 6h
  - expect: {population: {below: 5}}
