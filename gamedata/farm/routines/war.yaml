- id: campaign
  description: One battle, with a rallying cry as the lines meet.
  priorities:
    - siege:
        kind: [village, graveyard, town, fortress, castle, capital, wild, festive]
        to: {wounds: {below: 25}, not: {is: unhappy}}
        edge: 110%
      times: 1
    # These two are worth a gamble, and the necromancer's skills make up some of the difference.
    - {siege: {kind: [capital-city, ravenspire], edge: 75%}, times: 1}
    - fight: {until: 25}
    - cast: rallying-cry
    - fight: {}

- id: journey
  description: A first visit to each region as soon as it opens, and then a return every week or so.
  priorities:
    - {travel: haunted-forest, if: {not: {reached: forest-explored}}}
    - {travel: abandoned-city, if: {not: {reached: city-explored}}}
    - {travel: toxic-wasteland, if: {not: {reached: wasteland-explored}}}
    - {travel: frozen-tundra, if: {not: {reached: tundra-explored}}}
    - {travel: volcano-lair, if: {not: {conquered: dragon-lich}, stock: {energy: {atLeast: 150}}}}
    - {travel: frozen-tundra, if: {not: {conquered: golem-field}, stock: {energy: {atLeast: 150}}}}
    - {travel: abandoned-city, if: {not: {cleared: military-bunker}, stock: {energy: {atLeast: 120}}}}
    - {travel: toxic-wasteland, if: {not: {cleared: research-lab}, stock: {energy: {atLeast: 120}}}}
    - {travel: haunted-forest, if: {season: [spring, fall], event: merchant-caravan, stock: {energy: {atLeast: 100}}}}
    - {travel: abandoned-city, if: {event: [daily-outing, daily-meals], season: [spring, fall], stock: {energy: {atLeast: 100}}}}
    - {travel: toxic-wasteland, if: {season: [summer, winter], event: merchant-caravan, stock: {energy: {atLeast: 100}}}}
    - {travel: frozen-tundra, if: {event: [daily-outing, daily-meals], season: [summer, winter], stock: {energy: {atLeast: 100}}}}
    - {travel: forgotten-cemetery, if: {level: {atLeast: 4}, stock: {energy: {atLeast: 25}}}}

- id: delve
  description: A dungeon of the region, from its door to its vault.
  priorities:
    - {enter: {to: {wounds: {below: 10}}, edge: 90%}, times: 1}
    - explore: {}
    - fight: {}
    - explore: {}
    - fight: {}
    - explore: {}
    - fight: {}
    - explore: {}

- id: dealings
  description: The favours that make friends, and the sale of spare loot.
  priorities:
    - use: [sell-jewels, mend-the-gates, bring-samples, bury-the-body, tend-the-traveller]
    - {use: [trade-bones, hand-in-supplies], if: {stock: {bones: {atLeast: 100}, rotten-wood: {atLeast: 100}}}}
    - {use: wood-for-iron, if: {stock: {rotten-wood: {atLeast: 200}, iron-scraps: {below: 100}}}, times: 1}
    - {buy: {kind: [axe, pickaxe], upTo: 1}, if: {stock: {dark-coins: {atLeast: 600}}}}
    - sell: {kind: [holy-water, knights-armor, jewels, livestock], until: 2}
    - sell: {kind: [iron-scraps, glass, cloth, bone-meal], until: 60}
    - sell: {kind: [rotten-wood, stone], until: 300}

- id: cull
  description: Makes room for better zombies, and brings them out of the Crypt.
  priorities:
    - roam: {is: stored, not: {is: common}}
    - {release: {is: common, not: {is: stored}}, if: {zombies: {is: stored, if: {not: {is: common}}, atLeast: 1}}, times: 2}
    - {release: {is: rare, not: {is: stored}}, if: {zombies: {if: {all: [{is: stored}, {is: [epic, legendary]}]}, atLeast: 1}}, times: 1}
    - {release: {is: common}, if: {zombies: {if: {not: {is: common}}, atLeast: 20}}}
    - {release: {is: bronze, not: {is: stored}}, if: {zombies: {if: {all: [{is: stored}, {is: [gold, iridium]}]}, atLeast: 1}}, times: 1}
    - roam: {all: [{is: stored}, {is: [epic, legendary]}]}
    - roam: {all: [{is: stored}, {is: [gold, iridium]}]}
    - roam: {is: stored}
    - {release: {all: [{is: stored}, {is: common}]}, if: {zombies: {is: stored, atLeast: 6}}}

- id: seed-shop
  description: The best seeds that the purse allows, while there is room for what they grow.
  priorities:
    - {buy: {kind: shambler-seed, upTo: 1}, if: {zombies: {atMost: 3}}}
    - {buy: {kind: shambler-seed, upTo: 2}, if: {level: {below: 11}, stock: {dark-coins: {atLeast: 50}}}}
    - buy: {kind: ancient-seed, upTo: 1}
    - {research: giant-strain, if: {level: {atLeast: 35}, stock: {dark-coins: {atLeast: 5500}}}}
    - {buy: {kind: giant-seed, upTo: 1}, if: {stock: {dark-coins: {atLeast: 3500}}, zombies: {is: legendary, atMost: 14}}}
    - {buy: {kind: ghoul-seed, upTo: 1}, if: {zombies: {is: ghoul, atMost: 6}, stock: {dark-coins: {atLeast: 800}}}}
    - {buy: {kind: lich-seed, upTo: 1}, if: {zombies: {is: lich, atMost: 5}}}
    - {buy: {kind: brute-seed, upTo: 1}, if: {zombies: {is: brute, atMost: 11}, stock: {dark-coins: {atLeast: 350}}}}
    - {buy: {kind: priest-seed, upTo: 1}, if: {zombies: {is: priest-zombie, atMost: 2}, stock: {dark-coins: {atLeast: 1000}}}}
    - {buy: {kind: spitter-seed, upTo: 1}, if: {not: {season: winter}, level: {below: 21}, stock: {dark-coins: {atLeast: 400}}, zombies: {is: stored, atMost: 1}}}

- id: barracks
  description: What an army needs.
  priorities:
    - {buy: {kind: stone, upTo: 160}, if: {level: {atLeast: 12}, stock: {dark-coins: {atLeast: 2000}}}}
    - {buy: {kind: iron-scraps, upTo: 40}, if: {level: {atLeast: 14}, stock: {dark-coins: {atLeast: 2000}}}}
    - {buy: {kind: glass, upTo: 10}, if: {level: {atLeast: 14}, stock: {dark-coins: {atLeast: 1000}}}}
    - {buy: {kind: herbs, upTo: 6}, if: {built: alchemy-lab}}
    - {buy: {kind: corpse-parts, upTo: 8}, if: {stock: {dark-coins: {atLeast: 1000}}}}
    - {buy: {kind: cloth, upTo: 10}, if: {stock: {dark-coins: {atLeast: 1000}}}}
    - {expand: haunted-grove, if: {stock: {dark-coins: {atLeast: 800}}}}
    - build: {kind: command-center, upTo: 1}
    - build: {kind: infirmary, upTo: 1}
    - build: {kind: alchemy-lab, upTo: 1}
    - build: {kind: scrap-yard, upTo: 1}
    # The army needs few of these, but the Architect's experience needs them all.
    - build: {kind: mutation-lab, upTo: 1}
    - build: {kind: flesh-farm, upTo: 2}
    - build: {kind: greenhouse, upTo: 1}
    - build: {kind: blood-bank, upTo: 1}
    - {build: {kind: training-grounds, upTo: 1}, if: {level: {atLeast: 14}}}
    - {build: {kind: research-library, upTo: 1}, if: {built: command-center}}
    - {build: {kind: zombie-plot, upTo: 10}, if: {level: {atLeast: 15}}}
    - {upgrade: {is: feeding-trough}, if: {level: {atLeast: 12}}}
    - {craft: {recipe: infuse-necrostone}, if: {stock: {necrostone: {below: 4}}, not: {built: command-center}}}
    - {craft: {recipe: distil-dark-essence}, if: {stock: {dark-essence: {below: 3}}}}
    - {craft: {recipe: forge-a-sword}, if: {stock: {rusty-sword: {below: 2}}}}
    - {craft: {recipe: nail-a-shield}, if: {stock: {wooden-shield: {below: 2}}}}
    - equip: {kind: knights-armor, to: {is: large}}
    - equip: {kind: [rusty-sword, wooden-shield], to: {not: {is: common}}}
    - use: {rule: stitch, to: {wounds: {atLeast: 25}}}
    - roam: {is: assigned, ownLevel: {atLeast: 10}, near: {is: training-grounds, within: 0}}
    - attend: {kind: training-grounds, to: {is: idle, ownLevel: {below: 10}, not: {is: [common, wounded]}}}
