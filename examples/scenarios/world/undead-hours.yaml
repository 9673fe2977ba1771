# The undead work worse by day and better by night, when dark magic is stronger too.
ruleset: dungeon
setup:
  quiet: true
  resources: {corruption: 30, flux: 100, essence: 5}
  rooms:
    - {as: mine, kind: crystal-mine, at: [11, 8]}
    - {as: circle, kind: summoning-circle, at: [6, 6]}
  doors: [[altar, mine], [altar, circle]]
  inhabitants: [{as: vex, kind: lich, room: mine}, {kind: skeleton, room: circle}]
commands:
  - expect: {inhabitants.vex.efficiency: 1}     # 1 + 10% for being a Lich - 10%
  - wait: 10h
  - expect: {phase: twilight, inhabitants.vex.efficiency: 1.2}
  - wait: 1h
  - expect: {phase: night, inhabitants.vex.efficiency: 1.4}
  - craft: {in: circle, recipe: summon-familiar}
  - wait: 1h
