# High Terror and a slain hero strengthen every defender, here against a Monster Slayer.
ruleset: dungeon
setup:
  quiet: true
  resources: {terror: 50}
  milestones: [hero-slain]
  rooms: [{as: mine, kind: crystal-mine, at: [11, 8]}]
  doors: [[altar, mine]]
  inhabitants: [{as: grunt, kind: orc, room: mine, role: defender}]
  invasion: {kind: monster-hunt}
commands:
  - expect:
      inhabitants.grunt.combat: {attack: 11, defense: 5}      # 10 + 10%; 4 + 1
      invasion.party.monster-slayer-1.combat.health: 55
      invasion.party.count: {atLeast: 6, atMost: 8}           # 3 to 5, 2 for Terror, and the leader
  - wait: 1h
