id: fungal-undead
plural: Fungal Undead
description: Bursts into spores when it falls.
tier: 2
tags: [hybrid]
diet: {needs: {stock: {corruption: {above: 0}}}}
fusions:
  - {parents: [myconid, skeleton]}

rules:
  - {id: spore-burst, on: defeat, do: [{smite: {damage: 6}}]}
  - {id: last-spores, on: death, do: [{spawn: myconid}]}
