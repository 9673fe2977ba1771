# The tenth successful defense wins the Terror Lord victory.
ruleset: dungeon
setup:
  quiet: true
  resources: {corruption: 500, defenses: 9}
  floors: [[], [], [], [], [], [], [], [], [], []]
  rooms: [{as: barracks, kind: barracks, at: [4, 8]}]
  doors: [[altar, barracks]]
  inhabitants: [{kind: demon-lord, room: barracks}]
  invasion: {kind: raid, party: [rogue], in: 90m}
commands:
  - wait: 1h
  - expect: {victories: []}
  - wait: 1h
  - expect: {victories: [terror-lord]}
