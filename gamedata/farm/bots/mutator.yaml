id: mutator
description: Works towards a Mutation Lab, trains zombies to the top level, mutates them and fuses them.
priorities:
  - call: tutorial
  - call: cull
  - call: care
  - call: homestead
  - call: defence
  - fuse: {}
  - research: [zombie-fusion]
  - {mutate: {kind: [radioactive-waste, corrupted-dna], to: {not: {is: [mutated, assigned]}}}, times: 1}
  - {buy: {kind: glass, upTo: 20}, if: {level: {atLeast: 15}, not: {built: mutation-lab}}}
  - build: {kind: mutation-lab, upTo: 1}
  - {buy: {kind: ancient-tome, upTo: 3}, if: {level: {atLeast: 18}, not: {built: research-library}}}
  - build: {kind: research-library, upTo: 1}
  - craft: {recipe: corrupt-dna}
  - {call: barracks, if: {phase: night}}
  - call: seed-shop
  - call: fields
  - {call: campaign, if: {phase: night}}
  - {travel: haunted-forest, if: {not: {reached: lab-plans}}, times: 1}
  - {travel: forgotten-cemetery, if: {reached: lab-plans, stock: {energy: {atLeast: 100}}}}
  - {call: dealings, if: {visiting: region}}
  - return: {}
  - call: gathering
  - learn: [mad-scientist, accelerated-growth, fusion-master]
