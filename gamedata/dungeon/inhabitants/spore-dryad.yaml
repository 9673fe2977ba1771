id: spore-dryad
description: The greatest farmer there is.
tier: 2
tags: [hybrid]
fusions:
  - {parents: [dryad, myconid]}

rules:
  - {id: ultimate-farmer, while: {room: {is: food}}, modify: {efficiency: +50%}}
