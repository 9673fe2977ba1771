id: farmer
description: Grows Shamblers as well as it can, keeps the best, and looks after them.
priorities:
  - call: tutorial
  - {do: release, to: {all: [{is: stored}, {is: bronze}, {not: {is: mutated}}]}}
  - {do: release, to: {is: stored}, if: {zombies: {that: {is: stored}, atLeast: 10}}}
  - call: care
  - call: homestead
  - {do: buy, what: shambler-seed, until: 1, if: {zombies: {atMost: 3}}}
  - {do: buy, what: shambler-seed, until: 3, if: {stock: {dark-coins: {atLeast: 50}}}}
  - call: fields
  - call: gathering
  - {do: learn, what: [accelerated-growth, scavenger, efficient-brewer]}
  - {do: research, what: [improved-fertilizers, better-feed], if: {stock: {dark-coins: {atLeast: 200}}}}
  - {do: expand, if: {stock: {dark-coins: {atLeast: 600}}}}
