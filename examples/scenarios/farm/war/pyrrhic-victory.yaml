# A victory that costs half the squad leaves dread behind.
ruleset: farm
setup:
  quiet: true
  cleared: true
  zombies:
    - {as: boom, kind: suicide-bomber, count: 2, personality: loyal}
    - {as: king, kind: zombie-king, personality: loyal}
    - {as: home, kind: shambler, personality: loyal}
commands:
  - siege: {target: millbrook, squad: [boom-1, boom-2, king]}
  - wait: 0
  - expect: {lastBattle: {won: true, losses: 2}, zombies.home: {happiness: 40, statuses.aura-of-dread.id: aura-of-dread}}   # 50 + 2 - 12
