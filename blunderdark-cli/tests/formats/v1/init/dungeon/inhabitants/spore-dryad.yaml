id: spore-dryad
description: The greatest farmer there is.
tier: 2
tags: [hybrid]
fusions:
  - {parents: [dryad, myconid]}

traits:
  - {id: ultimate-farmer, if: {room: {is: food}}, modify: {efficiency: +50%}}
