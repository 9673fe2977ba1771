# A Pumpkin Zombie scares villagers, a thunderclap stuns them, and a pack leader leads.
ruleset: farm
setup:
  quiet: true
  cleared: true
  zombies:
    - {as: jack, kind: pumpkin-zombie, order: enlist, personality: loyal}
    - {as: boss, kind: brute, mutations: [pack-leader, thunderclap], order: enlist, personality: loyal}
    - {as: pup, kind: shambler, order: enlist, personality: loyal}
commands:
  - siege: {target: millbrook}
  - fight: 400
  - expect: {battle.fighters.pup.ailments.led: true}
  - wait: 0
  - expect: {lastBattle.won: true}
