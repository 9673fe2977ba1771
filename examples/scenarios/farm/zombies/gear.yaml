# Gear can be taken back, and a potion can't.
ruleset: farm
setup:
  quiet: true
  cleared: true
  skills: {tactical-genius: 5, enhanced-strains: 5}
  research: [whetstones, intermediate-zombies, elite-zombies, advanced-necromancy]
  resources: {rusty-sword: 1, wooden-shield: 1, knights-armor: 1, combat-stim: 1}
  zombies:
    - {as: bob, kind: shambler, personality: loyal}
    - {as: hulk, kind: ancient-one, personality: loyal}
commands:
  - expect: {zombies.bob: {attack: 12.1, health: 132}}   # 1.1 x 1.1; 1.1 x (1 + 0.1 + 0.1)
  - equip: {zombie: bob, item: rusty-sword}
  - equip: {zombie: bob, item: wooden-shield}
  - equip: {zombie: bob, item: combat-stim}
  - expect: {zombies.bob: {attack: 18.15, defence: 8.25, speed: 1.25}}   # 1.1 x (1 + 0.1 + 0.2 + 0.1 + 0.25)
  - equip: {zombie: hulk, item: knights-armor}
  - expect: {zombies.hulk: {defence: 132, health: 1232}}   # 60 x 1.1 x 2; 800 x 1.1 x 1.4
  - unequip: {zombie: bob, item: rusty-sword}
  - unequip: {zombie: bob, item: combat-stim}
  - expect: {rejected: unsuited}
  - expect: {resources.rusty-sword: 1}
