- id: campaign
  description: One battle, with a rallying cry as the lines meet.
  priorities:
    - {siege: {kind: [village, town, fortress, castle, capital], to: {wounds: {below: 25}, not: {is: [unhappy, on-patrol]}}, edge: 115%}, times: 1}
    - fight: {until: 25}
    - cast: rallying-cry
    - fight: {}

- id: expeditions
  description: The places that the story asks for.
  priorities:
    - {travel: forgotten-cemetery, if: {level: {atLeast: 7}, not: {cleared: ancient-crypt}, stock: {energy: {atLeast: 80}}}}
    - {enter: {kind: ancient-crypt, to: {wounds: {below: 10}}, edge: 150%}, if: {not: {cleared: ancient-crypt}}}
    - {travel: haunted-forest, if: {not: {reached: forest-explored}}}
    - {travel: toxic-wasteland, if: {not: {cleared: research-lab}, stock: {energy: {atLeast: 120}}}}
    - {enter: {kind: research-lab, to: {wounds: {below: 10}}, edge: 140%}, if: {not: {cleared: research-lab}}}
    - explore: {}
    - fight: {}
    - explore: {}
    - fight: {}
    - use: gathering

- id: cull
  description: Makes room for better zombies, and brings them out of the Crypt.
  priorities:
    - roam: {is: stored, not: {is: common}}
    - {release: {is: common, not: {is: stored}}, if: {zombies: {is: stored, if: {not: {is: common}}, atLeast: 1}}, times: 2}
    - {release: {is: rare, not: {is: stored}}, if: {zombies: {if: {all: [{is: stored}, {is: [epic, legendary]}]}, atLeast: 2}}, times: 1}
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
    - {buy: {kind: ghoul-seed, upTo: 1}, if: {stock: {dark-coins: {atLeast: 1500}}, zombies: {is: stored, atMost: 4}}}
    - {buy: {kind: lich-seed, upTo: 1}, if: {stock: {dark-coins: {atLeast: 4000}}, zombies: {is: stored, atMost: 4}}}
    - {buy: {kind: frost-seed, upTo: 2}, if: {stock: {dark-coins: {atLeast: 3000}}, zombies: {is: stored, atMost: 4}}}
    - {buy: {kind: brute-seed, upTo: 1}, if: {stock: {dark-coins: {atLeast: 250}}, zombies: {is: stored, atMost: 4}}}
    - {buy: {kind: spitter-seed, upTo: 1}, if: {not: {season: winter}, level: {below: 21}, stock: {dark-coins: {atLeast: 400}}, zombies: {is: stored, atMost: 4}}}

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
    - {build: {kind: training-grounds, upTo: 1}, if: {level: {atLeast: 14}}}
    - {build: {kind: mausoleum, upTo: 3}, if: {built: command-center}}
    - {build: {kind: research-library, upTo: 1}, if: {built: command-center}}
    - {build: {kind: zombie-plot, upTo: 10}, if: {level: {atLeast: 15}}}
    - {upgrade: {is: feeding-trough}, if: {level: {atLeast: 12}}}
    - {craft: {recipe: infuse-necrostone}, if: {stock: {necrostone: {below: 4}}, not: {built: command-center}}}
    - craft: {recipe: distil-dark-essence}
    - {craft: {recipe: forge-a-sword}, if: {stock: {rusty-sword: {below: 2}}}}
    - {craft: {recipe: nail-a-shield}, if: {stock: {wooden-shield: {below: 2}}}}
    - equip: {kind: knights-armor, to: {is: large}}
    - equip: {kind: [rusty-sword, wooden-shield], to: {not: {is: common}}}
    - use: {rule: stitch, to: {wounds: {atLeast: 25}}}
    - roam: {is: assigned, ownLevel: {atLeast: 10}}
    - attend: {kind: training-grounds, to: {is: idle, ownLevel: {below: 10}, not: {is: [common, wounded]}}}
