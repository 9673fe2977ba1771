id: haunted-tree
description: Creepy, but it bears Essence and its neighbours work the harder.
tier: 2
tags: [hybrid]
fusions:
  - {parents: [dryad, wraith]}

rules:
  - {id: ghost-fruit, modify: {yields: {essence: 0.1/hour}}}
  - {id: whispering-boughs, to: {rooms: adjacent}, modify: {production: +10%}}
