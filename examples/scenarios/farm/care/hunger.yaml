# An unfed zombie loses 1, 2, 3 or 5% a day, down to half. A meal gives 2 points back.
ruleset: farm
setup:
  quiet: true
  cleared: true
  resources: {meat: 100}
  buildings: [{kind: wooden-fence, at: [0, 19]}]
  zombies:
    - {as: common, kind: shambler, order: follow, personality: loyal}
    - {as: rare, kind: brute, order: follow, personality: loyal}
    - {as: epic, kind: ghoul, order: follow, personality: loyal}
    - {as: legend, kind: ancient-one, order: follow, personality: loyal}
    - {as: lazy, kind: ancient-one, order: follow, personality: lazy}
    - {as: amulet, kind: ancient-one, order: follow, statuses: [preservation-amulet], personality: loyal}
    - {as: tanned, kind: ancient-one, order: follow, mutations: [leathery-hide], personality: loyal}
    - {as: mummy, kind: ancient-one, order: follow, statuses: [embalmed], personality: loyal}
    - {as: stored, kind: ancient-one, order: store, personality: loyal}
commands:
  - expect: {zombies.common.meal: 1, zombies.rare.meal: 2, zombies.epic.meal: 5, zombies.legend.meal: 10}
  - sleep
  - expect: {zombies.common.freshness: 99%, zombies.rare.freshness: 98%, zombies.epic.freshness: 97%, zombies.legend.freshness: 95%}
  - expect: {zombies.lazy.freshness: 96.25%, zombies.amulet.freshness: 97.5%, zombies.tanned.freshness: 97.5%, zombies.mummy.freshness: 100%}
  - expect: {zombies.stored: {freshness: 100%, happiness: 50}, zombies.common: {happiness: 25, mood: unhappy, attack: 7.92}}   # 10 x 0.99 x 0.8
  - feed: legend
  - expect: {zombies.legend: {freshness: 97%, happiness: 35}, resources.meat: 90}
  - order: {zombie: common, to: patrol}
  - expect: {zombies.common.duty: patrol}   # a loyal zombie never refuses
  - order: {zombie: lazy, to: enlist}
  - wait: 20d
  - expect: {zombies.legend.freshness: 50%}
