# Ten Zombie Kings take every settlement, and the story ends with the Capital.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 50
  resources: {energy: 1000, days-to-the-capital: 179}
  milestones: [cemetery-explored, forest-explored]
  dungeons: [ancient-crypt, research-lab]
  done: {repel: 1, slay: 900}
  buildings:
    - {kind: command-center, at: [0, 10]}
    - {kind: mausoleum, at: [6, 10], level: 2}
  zombies:
    - {as: k, kind: zombie-king, quality: iridium, count: 20, order: enlist, personality: loyal}
commands:
  - siege: {target: thatchford}
  - expect: {rejected: locked}
  - siege: {target: millbrook}
  - wait: 0
  - expect: {lastBattle: {target: millbrook, won: true}}
  - siege: {target: thatchford}
  - wait: 0
  - expect: {lastBattle: {target: thatchford, won: true}}
  - siege: {target: crows-hollow}
  - wait: 0
  - expect: {lastBattle: {target: crows-hollow, won: true}}
  - siege: {target: copper-delve}
  - wait: 0
  - expect: {lastBattle: {target: copper-delve, won: true}}
  - siege: {target: old-graveyard}
  - wait: 0
  - expect: {lastBattle: {target: old-graveyard, won: true}}
  - siege: {target: woodcutters-camp}
  - wait: 0
  - expect: {lastBattle: {target: woodcutters-camp, won: true}}
  - siege: {target: marketon}
  - wait: 0
  - expect: {lastBattle: {target: marketon, won: true}}
  - siege: {target: greywater}
  - wait: 0
  - expect: {lastBattle: {target: greywater, won: true}}
  - siege: {target: hunters-rest}
  - wait: 0
  - expect: {lastBattle: {target: hunters-rest, won: true}}
  - siege: {target: saint-orrin}
  - wait: 0
  - expect: {lastBattle: {target: saint-orrin, won: true}}
  - siege: {target: scholars-cross}
  - wait: 0
  - expect: {lastBattle: {target: scholars-cross, won: true}}
  - siege: {target: fort-ashen}
  - wait: 0
  - expect: {lastBattle: {target: fort-ashen, won: true}}
  - siege: {target: thornwatch}
  - wait: 0
  - expect: {lastBattle: {target: thornwatch, won: true}}
  - siege: {target: powder-keep}
  - wait: 0
  - expect: {lastBattle: {target: powder-keep, won: true}}
  - siege: {target: templars-gate}
  - wait: 0
  - expect: {lastBattle: {target: templars-gate, won: true}}
  - siege: {target: frosthold}
  - wait: 0
  - expect: {lastBattle: {target: frosthold, won: true}}
  - siege: {target: ravenspire}
  - wait: 0
  - expect: {lastBattle: {target: ravenspire, won: true}}
  - siege: {target: briarhall}
  - wait: 0
  - expect: {lastBattle: {target: briarhall, won: true}}
  - siege: {target: winterthrone}
  - wait: 0
  - expect: {lastBattle: {target: winterthrone, won: true}}
  - siege: {target: sunward}
  - wait: 0
  - expect: {lastBattle: {target: sunward, won: true}}
  - siege: {target: capital-city}
  - wait: 0
  - expect: {lastBattle: {target: capital-city, won: true}}
  - expect: {victories: [capital-city], milestones: {the-whole-story: true, every-settlement: true, thousand-slain: true, swift-conquest: true}}
  - expect: {collections.settlements: [21, 21], resources.combat-rating: 61}   # 1 for each, and 4 more from fortresses up
  - expect: {resources: {werewolf-seed: 1, mutant-seed: 1, cannon-barrel: 1}, milestones: {lowlands-held: true, forest-held: true, highlands-held: true}}
