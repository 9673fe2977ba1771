# Each region costs energy to reach, and has its own goods and its own dangers. The morning brings the necromancer home.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 40
  resources: {energy: 1000, rotten-wood: 0, bones: 0, axe: 1, pickaxe: 1, crowbar: 1, healing-draught: 1}
  zombies:
    - {as: k, kind: zombie-king, quality: iridium, count: 10, order: enlist, personality: loyal}
commands:
  - use: {rule: dig-old-graves}
  - expect: {rejected: locked}
  - travel: forgotten-cemetery
  - use: {rule: dig-old-graves}
  - use: {rule: search-the-chapel}
  - expect: {resources.stone: 8.8, resources.skeleton-seed: 1.1}
  - siege: {target: restless-dead}
  - wait: 0
  - expect: {lastBattle: {target: restless-dead, won: true}}
  - travel: haunted-forest
  - use: {rule: fell-dark-trees}
  - use: {rule: pick-mushrooms}
  - expect: {resources.dark-wood: 2.2, resources.herbs: 6.6}
  - siege: {target: huntsmans-pack}
  - wait: 0
  - expect: {lastBattle: {target: huntsmans-pack, won: true}}
  - travel: abandoned-city
  - use: {rule: strip-the-shops}
  - expect: {resources.glass: 6.6}
  - siege: {target: scavenger-ambush}
  - wait: 0
  - expect: {lastBattle: {target: scavenger-ambush, won: true}}
  - travel: toxic-wasteland
  - use: {rule: drain-the-barrels}
  - expect: {resources.radioactive-waste: 2.2}
  - siege: {target: abominations}
  - wait: 0
  - expect: {lastBattle: {target: abominations, won: true}}
  - travel: frozen-tundra
  - use: {rule: cut-the-ice}
  - expect: {resources.ice-crystal: 3.3, zombies.k-1.traits.slowed: 2}
  - siege: {target: golem-field}
  - wait: 0
  - expect: {lastBattle: {target: golem-field, won: true}}
  - travel: volcano-lair
  - expect: {rejected: locked, resources.vitality: 25}   # 100 - 5 - 10 - 25 - 10 - 25
  - use: {rule: drink-healing}
  - travel: volcano-lair
  - use: {rule: quarry-obsidian}
  - expect: {resources.obsidian: 3.3}
  - siege: {target: dragon-lich}
  - wait: 0
  - expect: {lastBattle: {target: dragon-lich, won: true}}
  - sleep
  - expect: {region: null, milestones: {headless-no-more: true, fire-and-bone: true}}
