# A year in a settled dungeon of 3 floors, 25 rooms and 40 inhabitants, for timing `wait`. Every room is connected, every
# room but the Altar is staffed, and the four founders are idle. Nothing is turned off, so there are storms, pranks and
# invasions. The Watchtower sends those to the Barracks, which is the farthest room from the Altar.
ruleset: dungeon
seed: 1
setup:
  resources: {food: 500, corruption: 10}
  altarUpgrades: [greater-monument, shrine-of-whispers]
  research: [improved-mining, advanced-farming, defensive-architecture, flesh-crafting]
  floors: [[], [], []]
  rooms:
    # East: the Mines.
    - {as: mine-1, kind: crystal-mine, at: [11, 8], upgrades: [deeper-shafts, gold-veins], features: [watchtower]}
    - {as: mine-2, kind: crystal-mine, at: [13, 8], upgrades: [deeper-shafts, gold-veins]}
    - {as: mine-3, kind: crystal-mine, at: [15, 8], upgrades: [deeper-shafts, radioactive-seam]}
    - {as: mine-4, kind: crystal-mine, at: [17, 8], upgrades: [deeper-shafts]}
    - {as: mine-5, kind: crystal-mine, at: [11, 11], upgrades: [deeper-shafts]}
    - {as: mine-6, kind: crystal-mine, at: [13, 11]}
    - {as: mine-7, kind: crystal-mine, at: [15, 11]}
    - {as: mine-8, kind: crystal-mine, at: [17, 11]}
    - {as: forge, kind: dark-forge, at: [12, 6]}
    - {as: vault, kind: treasure-vault, at: [14, 5], upgrades: [cursed-gold]}
    - {as: workshop, kind: trap-workshop, at: [17, 6]}
    - {as: yard, kind: training-grounds, at: [11, 14]}
    - {as: barracks, kind: barracks, at: [16, 14], upgrades: [armory, war-room, expansion, advanced-barracks]}
    # South, and floor 3: Food.
    - {as: grove-1, kind: mushroom-grove, at: [8, 11], upgrades: [giant-mushrooms, bioluminescent-garden]}
    - {as: grove-2, kind: mushroom-grove, at: [5, 11], upgrades: [giant-mushrooms]}
    - {as: grove-3, kind: mushroom-grove, floor: 3, at: [5, 5]}
    - {as: grove-4, kind: mushroom-grove, floor: 3, at: [8, 5]}
    - {as: lake, kind: underground-lake, at: [5, 13]}
    # North, and floor 2: magic.
    - {as: library-1, kind: shadow-library, at: [8, 5], upgrades: [catalogued-archives, planar-observatory]}
    - {as: library-2, kind: shadow-library, floor: 2, at: [6, 5], upgrades: [catalogued-archives]}
    - {as: library-3, kind: shadow-library, floor: 2, at: [4, 5], upgrades: [forbidden-tomes]}
    - {as: lab-1, kind: alchemy-lab, at: [10, 5]}
    - {as: lab-2, kind: alchemy-lab, floor: 2, at: [2, 5]}
    - {as: nexus, kind: ley-line-nexus, floor: 2, at: [5, 1]}
  doors:
    - [altar, mine-1]
    - [mine-1, mine-2]
    - [mine-2, mine-3]
    - [mine-3, mine-4]
    - [mine-1, mine-5]
    - [mine-5, mine-6]
    - [mine-6, mine-7]
    - [mine-7, mine-8]
    - [mine-2, forge]
    - [forge, vault]
    - [vault, workshop]
    - [mine-5, yard]
    - [altar, grove-1]
    - [grove-1, grove-2]
    - [grove-3, grove-4]
    - [grove-2, lake]
    - [altar, library-1]
    - [library-2, library-3]
    - [altar, lab-1]
    - [library-3, lab-2]
    - [library-2, nexus]
    - [mine-8, barracks]
  links:
    - {kind: stairs, from: library-1, to: library-2}
    - {kind: stairs, from: library-2, to: grove-3}
  inhabitants:
    - {kind: kobold, room: mine-1}
    - {kind: kobold, room: mine-1}
    - {kind: kobold, room: mine-2}
    - {kind: kobold, room: mine-2}
    - {kind: kobold, room: mine-3}
    - {kind: stone-elemental, room: mine-3}
    - {kind: skeleton, room: mine-4}
    - {kind: kobold, room: mine-5}
    - {kind: kobold, room: mine-6}
    - {kind: goblin, room: mine-7}
    - {kind: skeleton, room: mine-8}
    - {kind: kobold, room: forge}
    - {kind: goblin, room: vault}
    - {kind: kobold, room: workshop}
    - {kind: skeleton, room: yard}
    - {kind: goblin, room: grove-1}
    - {kind: goblin, room: grove-1}
    - {kind: kobold, room: grove-2}
    - {kind: slime, room: grove-3}
    - {kind: kobold, room: grove-4}
    - {kind: myconid, room: lake}
    - {kind: imp, room: lake}                 # the calmest room, since a scared Imp wrecks its own
    - {kind: goblin, room: library-1}
    - {kind: kobold, room: library-2}
    - {kind: kobold, room: library-3}
    - {kind: goblin, room: lab-1}
    - {kind: slime, room: lab-2}
    - {kind: stone-elemental, room: nexus}
    - {kind: gargoyle, room: barracks}
    - {kind: gargoyle, room: barracks}
    - {kind: gargoyle, room: barracks}
    - {kind: gargoyle, room: barracks}
    - {kind: gargoyle, room: barracks}
    - {kind: gargoyle, room: barracks}
    - {kind: gargoyle, room: barracks}
    - {kind: gargoyle, room: barracks}
commands:
  - wait: 365d
  - expect:
      population: {atLeast: 37, atMost: 40}   # nobody is born here, and High Terror drives off only the good
      altarLevel: 3                           # the Altar has never fallen
      tallies.defenses: {atLeast: 30}         # the schedule alone brings 3 + 7 + 20 or more
      warnings: []                            # every room is connected, and none is wrecked
      resources.food: 500                     # the store is still full
      ledger.food.spending.meals:             # 34 mouths x 8,760 hours, and more when a prank scares the Kobolds
        atLeast: 297840
      ledger.crystals.spending.meals:         # two Elementals x 5 Crystals x 365 days, and more if they mutate
        atLeast: 3650
