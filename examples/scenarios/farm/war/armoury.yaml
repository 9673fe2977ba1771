# Checks bombs, charms and blades.
ruleset: farm
setup:
  quiet: true
  cleared: true
  resources: {corpse-parts: 4, glass: 1, swamp-tar: 2, gunpowder: 1, holy-water: 1, ice-crystal: 1, obsidian: 3, dark-wood: 1}
  buildings:
    - {as: still, kind: alchemy-lab, at: [0, 0]}
    - {as: yard, kind: scrap-yard, at: [0, 10]}
commands:
  - craft: {in: yard, recipe: knap-a-blade}
  - craft: {in: still, recipe: culture-a-virus}
  - wait: 4h
  - craft: {in: still, recipe: pack-a-fire-bomb}
  - wait: 2h
  - craft: {in: still, recipe: profane-a-talisman}
  - wait: 6h
  - expect: {resources: {obsidian-blade: 1, virus-bomb: 1, fire-bomb: 1, holy-talisman: 1}}
