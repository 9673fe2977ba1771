id: farmer
description: Grows Shamblers as well as it can, keeps the best, and looks after them. It never attacks anyone.
priorities:
  - call: tutorial
  - release: {is: stored}
  - {release: {is: bronze, not: {is: [mutated, assigned]}}, if: {zombies: {atLeast: 12}}}
  - call: care
  - call: homestead
  - build: {kind: graveyard-pit, upTo: 3}
  - {build: {kind: zombie-plot, upTo: 10}, if: {built: corpse-composter}}
  - {call: defence, if: {level: {atLeast: 6}}}
  - {craft: dark-seed, if: {stock: {bones: {atLeast: 20}}}}
  - {buy: {kind: shambler-seed, upTo: 1}, if: {zombies: {atMost: 3}}}
  - {buy: {kind: shambler-seed, upTo: 3}, if: {stock: {dark-coins: {atLeast: 80}}}}
  - call: fields
  - {travel: forgotten-cemetery, if: {stock: {energy: {atLeast: 100}}}}
  - {use: gathering, if: {visiting: region}}
  - {call: dealings, if: {visiting: region}}
  - return: {}
  - call: gathering
  - learn: [accelerated-growth, scavenger, efficient-brewer]
  - {research: [improved-fertilizers, better-feed], if: {stock: {dark-coins: {atLeast: 200}}}}
  - {expand: {}, if: {stock: {dark-coins: {atLeast: 600}}}}
