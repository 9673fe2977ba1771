# A quest that repeats pays when its goal is met.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 15
  events: [daily-harvest, daily-meals, daily-clearing, daily-skirmish, daily-outing, daily-experiment, weekly-conquest, weekly-harvest, weekly-delve, weekly-crafts]
  conquered: [crows-hollow, thatchford, millbrook]
  resources: {meat: 30, bones: 100, energy: 500, mutation-recipe: 1, mutagenic-gel: 3, blood-essence: 1}
  ground: {grave-weeds: [[0, 7], [1, 7], [2, 7]]}
  buildings:
    - {as: lab, kind: mutation-lab, at: [0, 10]}
    - {as: mill, kind: bone-mill, at: [5, 10]}
  plots: [{as: p, at: [0, 0], size: [5, 2], seed: shambler-seed, statuses: [royal-dressing], ripe: true}]
  zombies:
    - {as: k, kind: zombie-king, quality: iridium, count: 3, order: enlist, personality: loyal}
commands:
  - harvest: p-1
  - expect: {quests.daily-harvest: {needs: 2 more, left: 1d}}
  - harvest: p-2
  - harvest: p-3
  - harvest: p-4
  - harvest: p-5
  - harvest: p-6
  - harvest: p-7
  - harvest: p-8
  - harvest: p-9
  - harvest: p-10
  - feed: k-1
  - clear: [0, 7]
  - feed: k-2
  - clear: [1, 7]
  - feed: k-3
  - clear: [2, 7]
  - mutate: {in: lab, zombie: k-1, catalyst: berserker-recipe}
  - wait: 8h
  - siege: {target: millbrook}
  - fight: 3600
  - siege: {target: thatchford}
  - fight: 3600
  - siege: {target: crows-hollow}
  - fight: 3600
  - travel: forgotten-cemetery
  - enter: {dungeon: ancient-crypt, party: [k-1, k-2, k-3]}
  - explore: gallery
  - pull: skull
  - pull: candle
  - pull: bell
  - explore: ossuary
  - fight: 3600
  - explore: sanctum
  - fight: 3600
  - craft: {in: mill, recipe: grind-bones}
  - wait: 2h
  - craft: {in: mill, recipe: grind-bones}
  - wait: 2h
  - craft: {in: mill, recipe: grind-bones}
  - wait: 2h
  - craft: {in: mill, recipe: grind-bones}
  - wait: 2h
  - craft: {in: mill, recipe: grind-bones}
  - wait: 2h
  - expect: {omens.count: {atMost: 3}, resources.dark-essence: 1, quests.weekly-crafts: null, quests.daily-meals: null}
