# Night, the Season of Darkness and a tenth floor each strengthen invaders, and High Terror and Gold bring more.
ruleset: dungeon
setup:
  quiet: true
  time: {day: 15, hour: 22}
  resources: {terror: 50, gold: 1500}
  floors: [[], [], [], [], [], [], [], [], [], []]
  rooms: [{as: mine, kind: crystal-mine, at: [11, 8]}]
  doors: [[altar, mine]]
  invasion: {kind: world-boss}
commands:
  - wait: 1m
  - expect: {invasion.party.0.combat.health: 560}     # 400 x (1 + 20% + 10% + 10%)
