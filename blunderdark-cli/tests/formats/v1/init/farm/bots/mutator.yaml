id: mutator
description: Works towards a Mutation Lab, trains zombies to the top level, mutates them and fuses them.
priorities:
  - call: tutorial
  - {do: release, to: {all: [{is: stored}, {not: {is: mutated}}]}}
  - {do: release, to: {is: stored}, if: {zombies: {that: {is: stored}, atLeast: 10}}}
  - call: care
  - call: homestead
  - {do: fuse}
  - {do: research, what: zombie-fusion}
  - {do: mutate, what: [radioactive-waste, corrupted-dna], to: {not: {is: [mutated, assigned]}}, times: 1}
  - {do: buy, what: glass, until: 20, if: {level: {atLeast: 15}, not: {built: mutation-lab}}}
  - {do: build, what: mutation-lab, until: 1}
  - {do: buy, what: ancient-tome, until: 3, if: {level: {atLeast: 18}, not: {built: research-library}}}
  - {do: build, what: research-library, until: 1}
  - {do: build, what: training-grounds, until: 1}
  - {do: roam, to: {is: assigned, ownLevel: {atLeast: 10}}}
  - {do: attend, what: training-grounds, to: {is: idle, ownLevel: {below: 10}, not: {is: fused}}}
  - {do: travel, what: haunted-forest, if: {not: {reached: lab-plans}}, times: 1}
  - {do: use, what: bring-samples}
  - {do: siege, what: village, to: {is: idle, wounds: {below: 25}, ownLevel: {below: 10}}, edge: 130%, times: 1}
  - {do: fight}
  - {do: buy, what: shambler-seed, until: 1, if: {zombies: {atMost: 3}}}
  - {do: buy, what: shambler-seed, until: 3, if: {stock: {dark-coins: {atLeast: 50}}}}
  - call: fields
  - call: gathering
  - {do: learn, what: [mad-scientist, accelerated-growth, fusion-master]}
  - {do: expand, what: haunted-grove, if: {stock: {dark-coins: {atLeast: 600}}}}
