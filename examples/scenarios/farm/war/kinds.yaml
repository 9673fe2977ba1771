# The rarer zombies, mutations and gear, in a winter siege under the Blood Moon.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 35
  conquered: [templars-gate]
  events: [blood-moon]
  time: {day: 46, hour: 8}
  buildings: [{kind: command-center, at: [0, 10]}]
  zombies:
    - {as: blade, kind: shambler, statuses: [obsidian-blade, bone-armor, scarred, cowardly], order: enlist, at: [19, 19], personality: loyal}
    - {as: bones, kind: skeleton-warrior, order: enlist, personality: loyal}
    - {kind: shambler, mutations: [explosive, toxic-cloud], count: 3, order: enlist, personality: loyal}
    - {kind: shambler, mutations: [thunderclap, infectious-bite], order: enlist, personality: loyal}
    - {kind: priest-zombie, order: enlist, personality: loyal}
    - {kind: pumpkin-zombie, order: enlist, personality: loyal}
    - {kind: frost-zombie, order: enlist, personality: loyal}
    - {kind: demon-zombie, order: enlist, personality: loyal}
    - {kind: frost-lich, order: enlist, personality: loyal}
    - {kind: royal-zombie, order: enlist, personality: loyal}
    - {kind: zombie-giant, order: enlist, personality: loyal}
    - {kind: ghoul, order: enlist, personality: loyal}
    - {kind: zombie-king, quality: iridium, count: 8, order: enlist, personality: loyal}
commands:
  - expect: {zombies.blade: {attack: 17.25, defence: 9.775}, zombies.bones.meal: 0}   # 10 x 1.15 x 1.5; 5 x 1.15 x 1.7
  - siege: {target: frosthold}
  - wait: 0
  - expect: {lastBattle: {won: true, loot.dark-coins: 1980}}   # 100 x 3 x 3, 10% more from level 20, doubled
