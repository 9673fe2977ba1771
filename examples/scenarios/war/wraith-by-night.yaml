# A patrolling Wraith is counted into a fight anywhere. Its dark magic does 40% more by night, when invaders are 20% stronger.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 22}
  invasion: {kind: raid, entry: surface-entrance, party: [mage]}
  resources: {corruption: 10}
  rooms:
    - {as: gate, kind: barracks, at: [14, 8]}
    - {as: outer, kind: barracks, at: [14, 9]}
    - {as: mine, kind: crystal-mine, at: [4, 8]}
  doors: [[gate, outer]]
  hallways:
    - {from: altar, to: gate}
    - {as: beat, from: altar, to: mine}
  inhabitants:
    - {as: shade, kind: wraith, room: beat}
commands:
  - wait: 2
  - expect: {invasion.party.0.room: outer, invasion.party.0.combat.health: 24, inhabitants.shade.at: beat}
  - expect: {invasion.party.0.wounds: 17.6}  # (12 - 1) x (1 + 40% + 20% hallway)
