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
  - wait: 1h
  - expect: {lastBattle: {target: angry-mob, won: true, slain: {atLeast: 7, atMost: 9}}}   # the mob is 6 before infamy, and 9 now
