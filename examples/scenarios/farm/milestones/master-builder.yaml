# Every structure is built, and the last upgrade earns the achievement.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 10
  lands: [haunted-grove, bog-of-decay]
  resources: {stone: 30, iron-scraps: 5}
  buildings:
    - {kind: training-dummy, at: [0, 6]}
    - {kind: bone-pile, at: [1, 6]}
    - {kind: fire-pit, at: [2, 6]}
    - {kind: green-torch, at: [3, 6]}
    - {kind: mysterious-idol, at: [4, 6]}
    - {kind: memorial, at: [5, 6]}
    - {kind: cat-basket, at: [6, 6]}
    - {kind: raven-perch, at: [7, 6]}
    - {kind: goblin-totem, at: [8, 6]}
    - {kind: spike-pit, at: [9, 6]}
    - {kind: steel-trap, at: [10, 6]}
    - {kind: landmine, at: [11, 6]}
    - {kind: toxic-moat, at: [12, 6]}
    - {kind: arrow-trap, at: [13, 6]}
    - {kind: graveyard-guardian, at: [14, 6]}
    - {kind: cannon, at: [15, 6]}
    - {kind: decoy-chest, at: [16, 6]}
    - {kind: waypoint, at: [17, 6]}
    - {kind: guard-post, at: [18, 6]}
    - {kind: alarm-bell, at: [19, 6]}
    - {kind: zombie-plot, at: [20, 6]}
    - {kind: mutation-garden, at: [21, 6]}
    - {kind: scarecrow, at: [22, 6]}
    - {kind: jack-o-lantern, at: [23, 6]}
    - {kind: blood-well, at: [24, 6]}
    - {kind: bucket-station, at: [25, 6]}
    - {kind: storage-cache, at: [26, 6]}
    - {kind: weather-vane, at: [27, 6]}
    - {kind: lightning-rod, at: [28, 6]}
    - {kind: wooden-fence, at: [29, 6]}
    - {kind: stone-wall, at: [0, 7]}
    - {kind: iron-wall, at: [1, 7]}
    - {kind: gate, at: [2, 7]}
    - {as: trough, kind: feeding-trough, at: [3, 7], level: 2}
    - {kind: canopy, at: [5, 7]}
    - {kind: infirmary, at: [7, 7]}
    - {kind: embalming-chamber, at: [9, 7]}
    - {kind: trophy-statue, at: [11, 7]}
    - {kind: blood-fountain, at: [13, 7]}
    - {kind: summoning-circle, at: [15, 7]}
    - {kind: watchtower, at: [17, 7]}
    - {kind: guild-barracks, at: [19, 7]}
    - {kind: lowland-idol, at: [21, 7]}
    - {kind: forest-idol, at: [23, 7]}
    - {kind: highland-idol, at: [25, 7]}
    - {kind: crypt, at: [27, 7], level: 3}
    - {kind: teleporter, at: [0, 9]}
    - {kind: bone-mill, at: [2, 9], level: 2}
    - {kind: corpse-composter, at: [4, 9]}
    - {kind: graveyard-pit, at: [6, 9]}
    - {kind: alchemy-lab, at: [8, 9]}
    - {kind: blood-bank, at: [10, 9]}
    - {kind: haulers-yard, at: [12, 9]}
    - {kind: scientists-shack, at: [14, 9]}
    - {kind: collectors-workshop, at: [16, 9]}
    - {kind: keepers-lodge, at: [18, 9]}
    - {kind: spirit-shrine, at: [20, 9]}
    - {kind: merchants-stall, at: [22, 9]}
    - {kind: goblin-camp, at: [24, 9]}
    - {kind: restored-cottage, at: [26, 9]}
    - {kind: restored-smithy, at: [28, 9]}
    - {kind: restored-gaol, at: [0, 11]}
    - {kind: flesh-farm, at: [2, 11], level: 3}
    - {kind: mausoleum, at: [5, 11], level: 2}
    - {kind: bone-orchard, at: [8, 11]}
    - {kind: guild-hall, at: [11, 11]}
    - {kind: research-library, at: [14, 11]}
    - {kind: scrap-yard, at: [17, 11]}
    - {kind: mutation-lab, at: [20, 11]}
    - {kind: greenhouse, at: [23, 11]}
    - {kind: command-center, at: [0, 15]}
    - {kind: training-grounds, at: [4, 15], level: 3}
    - {kind: military-base, at: [9, 15]}
commands:
  - expect: {milestones.master-builder: false}
  - upgrade: trough
  - expect: {milestones.master-builder: true, resources.soul-essence: 20}
