id: mutator
description: Works towards a Mutation Lab, trains zombies to the top level, mutates them and fuses them.
priorities:
  - call: tutorial
  - release: {all: [{is: stored}, {not: {is: mutated}}]}
  - {release: {is: stored}, if: {zombies: {is: stored, atLeast: 10}}}
  - call: care
  - call: homestead
  - fuse: {}
  - research: [zombie-fusion]
  - {mutate: {kind: [radioactive-waste, corrupted-dna], to: {not: {is: [mutated, assigned]}}}, times: 1}
  - {buy: {kind: glass, upTo: 20}, if: {level: {atLeast: 15}, not: {built: mutation-lab}}}
  - build: {kind: mutation-lab, upTo: 1}
  - {buy: {kind: ancient-tome, upTo: 3}, if: {level: {atLeast: 18}, not: {built: research-library}}}
  - build: {kind: research-library, upTo: 1}
  - build: {kind: training-grounds, upTo: 1}
  - roam: {is: assigned, ownLevel: {atLeast: 10}}
  - attend: {kind: training-grounds, to: {is: idle, ownLevel: {below: 10}, not: {is: fused}}}
  - {travel: haunted-forest, if: {not: {reached: lab-plans}}, times: 1}
  - use: bring-samples
  - {siege: {kind: village, to: {is: idle, wounds: {below: 25}, ownLevel: {below: 10}}, edge: 130%}, times: 1}
  - fight: {}
  - {buy: {kind: shambler-seed, upTo: 1}, if: {zombies: {atMost: 3}}}
  - {buy: {kind: shambler-seed, upTo: 3}, if: {stock: {dark-coins: {atLeast: 50}}}}
  - call: fields
  - call: gathering
  - learn: [mad-scientist, accelerated-growth, fusion-master]
  - {expand: haunted-grove, if: {stock: {dark-coins: {atLeast: 600}}}}
