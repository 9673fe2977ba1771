# What the laboratories and the library make of the regions' goods.
ruleset: farm
setup:
  quiet: true
  cleared: true
  research: [field-alchemy]
  resources: {gunpowder: 2, oil: 1, glass: 1, mushrooms: 5, herbs: 2, brainz: 1, irradiated-metal: 1, ancient-relic: 1}
  buildings:
    - {as: still, kind: alchemy-lab, at: [0, 10]}
    - {as: lab, kind: mutation-lab, at: [3, 10]}
    - {as: library, kind: research-library, at: [7, 10]}
commands:
  - craft: {in: lab, recipe: leach-metal}
  - craft: {in: library, recipe: decipher-a-relic}
  - craft: {in: still, recipe: arm-a-bomber}
  - wait: 2h
  - craft: {in: still, recipe: bottle-burning-oil}
  - wait: 2h
  - craft: {in: still, recipe: brew-healing}
  - wait: 2h
  - craft: {in: still, recipe: brew-farsight}
  - wait: 3h
  - expect: {resources: {bomber-seed: 1, fire-bomb: 1, healing-draught: 1, seers-draught: 1, radioactive-waste: 1, ancient-tome: 1}}
