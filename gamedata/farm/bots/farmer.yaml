id: farmer
description: Grows Shamblers as well as it can, keeps the best, and looks after them.
priorities:
  - call: tutorial
  - release: {all: [{is: stored}, {is: bronze}, {not: {is: mutated}}]}
  - {release: {is: stored}, if: {zombies: {is: stored, atLeast: 10}}}
  - call: care
  - call: homestead
  - {buy: {kind: shambler-seed, upTo: 1}, if: {zombies: {atMost: 3}}}
  - {buy: {kind: shambler-seed, upTo: 3}, if: {stock: {dark-coins: {atLeast: 50}}}}
  - call: fields
  - call: gathering
  - learn: [accelerated-growth, scavenger, efficient-brewer]
  - {research: [improved-fertilizers, better-feed], if: {stock: {dark-coins: {atLeast: 200}}}}
  - {expand: {}, if: {stock: {dark-coins: {atLeast: 600}}}}
