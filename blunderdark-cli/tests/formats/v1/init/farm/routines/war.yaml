- id: campaign
  description: One battle, with a rallying cry as the lines meet.
  priorities:
    - {do: siege, what: [village, town, fortress, castle, capital], to: {wounds: {below: 25}, not: {is: [unhappy, on-patrol]}}, edge: 115%, times: 1}
    - {do: fight, until: 25}
    - {do: cast, what: rallying-cry}
    - {do: fight}

- id: expeditions
  description: The places that the story asks for.
  priorities:
    - {do: travel, what: forgotten-cemetery, if: {level: {atLeast: 7}, not: {cleared: ancient-crypt}, stock: {energy: {atLeast: 80}}}}
    - {do: enter, what: ancient-crypt, to: {wounds: {below: 10}}, if: {not: {cleared: ancient-crypt}}, edge: 150%}
    - {do: travel, what: haunted-forest, if: {not: {reached: forest-explored}}}
    - {do: travel, what: toxic-wasteland, if: {not: {cleared: research-lab}, stock: {energy: {atLeast: 120}}}}
    - {do: enter, what: research-lab, to: {wounds: {below: 10}}, if: {not: {cleared: research-lab}}, edge: 140%}
    - {do: explore}
    - {do: fight}
    - {do: explore}
    - {do: fight}
    - {do: use, what: gathering}

- id: cull
  description: Makes room for better zombies, and brings them out of the Crypt.
  priorities:
    - {do: roam, to: {is: stored, not: {is: common}}}
    - {do: release, to: {is: common, not: {is: stored}}, if: {zombies: {that: {is: stored, not: {is: common}}, atLeast: 1}}, times: 2}
    - {do: release, to: {is: rare, not: {is: stored}}, if: {zombies: {that: {all: [{is: stored}, {is: [epic, legendary]}]}, atLeast: 2}}, times: 1}
    - {do: release, to: {is: bronze, not: {is: stored}}, if: {zombies: {that: {all: [{is: stored}, {is: [gold, iridium]}]}, atLeast: 1}}, times: 1}
    - {do: roam, to: {all: [{is: stored}, {is: [epic, legendary]}]}}
    - {do: roam, to: {all: [{is: stored}, {is: [gold, iridium]}]}}
    - {do: roam, to: {is: stored}}
    - {do: release, to: {all: [{is: stored}, {is: common}]}, if: {zombies: {that: {is: stored}, atLeast: 6}}}

- id: seed-shop
  description: The best seeds that the purse allows, while there is room for what they grow.
  priorities:
    - {do: buy, what: shambler-seed, until: 1, if: {zombies: {atMost: 3}}}
    - {do: buy, what: shambler-seed, until: 2, if: {level: {below: 11}, stock: {dark-coins: {atLeast: 50}}}}
    - {do: buy, what: ancient-seed, until: 1}
    - {do: buy, what: ghoul-seed, until: 1, if: {stock: {dark-coins: {atLeast: 1500}}, zombies: {that: {is: stored}, atMost: 4}}}
    - {do: buy, what: lich-seed, until: 1, if: {stock: {dark-coins: {atLeast: 4000}}, zombies: {that: {is: stored}, atMost: 4}}}
    - {do: buy, what: frost-seed, until: 2, if: {stock: {dark-coins: {atLeast: 3000}}, zombies: {that: {is: stored}, atMost: 4}}}
    - {do: buy, what: brute-seed, until: 1, if: {stock: {dark-coins: {atLeast: 250}}, zombies: {that: {is: stored}, atMost: 4}}}
    - {do: buy, what: spitter-seed, until: 1, if: {not: {season: winter}, level: {below: 21}, stock: {dark-coins: {atLeast: 400}}, zombies: {that: {is: stored}, atMost: 4}}}

- id: barracks
  description: What an army needs.
  priorities:
    - {do: buy, what: stone, until: 160, if: {level: {atLeast: 12}, stock: {dark-coins: {atLeast: 2000}}}}
    - {do: buy, what: iron-scraps, until: 40, if: {level: {atLeast: 14}, stock: {dark-coins: {atLeast: 2000}}}}
    - {do: buy, what: glass, until: 10, if: {level: {atLeast: 14}, stock: {dark-coins: {atLeast: 1000}}}}
    - {do: buy, what: herbs, until: 6, if: {built: alchemy-lab}}
    - {do: buy, what: corpse-parts, until: 8, if: {stock: {dark-coins: {atLeast: 1000}}}}
    - {do: buy, what: cloth, until: 10, if: {stock: {dark-coins: {atLeast: 1000}}}}
    - {do: expand, what: haunted-grove, if: {stock: {dark-coins: {atLeast: 800}}}}
    - {do: build, what: command-center, until: 1}
    - {do: build, what: infirmary, until: 1}
    - {do: build, what: alchemy-lab, until: 1}
    - {do: build, what: scrap-yard, until: 1}
    - {do: build, what: training-grounds, until: 1, if: {level: {atLeast: 14}}}
    - {do: build, what: mausoleum, until: 3, if: {built: command-center}}
    - {do: build, what: research-library, until: 1, if: {built: command-center}}
    - {do: build, what: zombie-plot, until: 10, if: {level: {atLeast: 15}}}
    - {do: upgrade, to: {is: feeding-trough}, if: {level: {atLeast: 12}}}
    - {do: craft, what: infuse-necrostone, if: {stock: {necrostone: {below: 4}}, not: {built: command-center}}}
    - {do: craft, what: distil-dark-essence}
    - {do: craft, what: forge-a-sword, if: {stock: {rusty-sword: {below: 2}}}}
    - {do: craft, what: nail-a-shield, if: {stock: {wooden-shield: {below: 2}}}}
    - {do: equip, what: knights-armor, to: {is: large}}
    - {do: equip, what: [rusty-sword, wooden-shield], to: {not: {is: common}}}
    - {do: use, what: stitch, to: {wounds: {atLeast: 25}}}
    - {do: roam, to: {is: assigned, ownLevel: {atLeast: 10}}}
    - {do: attend, what: training-grounds, to: {is: idle, ownLevel: {below: 10}, not: {is: [common, wounded]}}}
