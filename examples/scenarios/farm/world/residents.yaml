# Friends who move to the farm each do something there.
ruleset: farm
setup:
  quiet: true
  cleared: true
  time: {day: 1, hour: 7}
  milestones: [goblin-partners]
  resources: {rotten-wood: 30, cloth: 10, meat: 20, mutagenic-gel: 2, iron-scraps: 1, radioactive-waste: 1}
  buildings:
    - {kind: keepers-lodge, at: [0, 10]}
    - {kind: scientists-shack, at: [2, 10]}
    - {kind: collectors-workshop, at: [4, 10]}
    - {kind: spirit-shrine, at: [6, 10]}
    - {kind: merchants-stall, at: [8, 10]}
    - {as: mill, kind: bone-mill, at: [0, 14]}
    - {as: lab, kind: mutation-lab, at: [4, 14]}
  plots: [{as: p, at: [0, 8], seed: ancient-seed}]
  zombies: [{as: bob, kind: shambler, personality: loyal}]
commands:
  - build: {kind: goblin-camp, at: [10, 10]}
  - craft: {in: lab, recipe: concentrate-waste}
  - wait: 96m
  - expect: {resources.radioactive-waste: 2, buildings.mill.produces.bone-meal: 0.1875}   # two hours' work at 125%; 0.125 x 1.5
  - expect: {omens: {mad-scientist.id: mad-scientist, bone-collector.id: bone-collector, death-merchant.id: death-merchant}}
  - expect: {resources: {corpse-dust: 1, soul-fragment: 1, soul-essence: 5}, milestones.little-community: true}
  - mutate: {in: lab, zombie: bob, catalyst: radioactive-waste}
  - wait: 168h   # day 8, and the goblins have moved in
  - expect: {omens.merchant-caravan.id: merchant-caravan}
