# The guild's champions and a cannon beat off a mob that infamy has swollen.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 6
  done: {conquer: 5}
  events: [raid-warning]
  buildings:
    - {kind: guild-barracks, at: [6, 1]}
    - {kind: guild-barracks, at: [8, 6]}
    - {kind: guild-barracks, at: [12, 5]}
    - {kind: cannon, at: [11, 8]}
commands:
  - watch: 1h
  - fight: 10
  - expect: {raid.fighters: {peasant-6.attacking: true, militia-3.attacking: true}}   # the mob is 4 and 2 before infamy
  - wait: 0
  - expect: {lastBattle: {target: angry-mob, won: true}}
