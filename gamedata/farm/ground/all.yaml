- {id: dead-tree, description: Stands in the way until you fell it for Rotten Wood., tags: [debris], cost: {energy: 5}, yields: {rotten-wood: 6}}
- {id: skull-pile, description: "A heap of former residents, to be cleared for Bones.", tags: [debris], cost: {energy: 4}, yields: {bones: 5}}
- {id: tombstone, description: "Nobody is using it any more, so break it up for Stone.", tags: [debris], cost: {energy: 6}, yields: {stone: 5}}
- id: grave-weeds
  description: Slow to walk through, and easily pulled for Straw and Herbs.
  tags: [debris]
  pace: -20%
  cost: {energy: 1}
  yields: {straw: 3, herbs: 1}
- id: gnarled-oak
  description: Hard work to fell, but there is Dark Wood among the rot.
  tags: [debris]
  cost: {energy: 10}
  yields: {rotten-wood: 8, dark-wood: 1}
- {id: tar-pit, description: A sticky hollow that can be drained for Swamp Tar., tags: [debris], cost: {energy: 8}, yields: {swamp-tar: 2}}
- id: mutagen-pool
  description: A puddle best not stepped in. Clearing it gives Mutagenic Gel.
  tags: [debris]
  cost: {energy: 10}
  yields: {mutagenic-gel: 2}
- id: ruin
  description: A fallen building, worth picking over for Stone, Iron Scraps, Glass and Cloth.
  tags: [debris]
  cost: {energy: 12}
  yields: {stone: 8, iron-scraps: 3, glass: 2, cloth: 2}
- {id: ruined-house, description: "Sound enough to give up a House Frame, for a cottage, a smithy or a gaol.", cost: {energy: 15}, yields: {house-frame: 1}}
- id: wreck
  description: It takes an Iron Shovel to dig out its Iron Scraps and Radioactive Waste.
  tags: [debris]
  requires: {stock: {iron-shovel: {atLeast: 1}}}
  cost: {energy: 20}
  yields: {iron-scraps: 10, radioactive-waste: 1}
- id: meteorite
  description: Fell in the night, with Iron Scraps and Dark Essence inside.
  tags: [debris]
  cost: {energy: 10}
  yields: {iron-scraps: 4, dark-essence: 1}
- id: corpse
  description: Clear it for Corpse Parts. Even zombies dislike having too many lying about.
  tags: [debris]
  pace: -20%
  cost: {energy: 2}
  yields: {corpse-parts: 2}
- {id: path, description: "Paving, on which everyone walks faster.", pace: 25%, laying: {stone: 1}}
- id: zombie-egg
  description: Hidden for the Zombie Egg Hunt, with Dark Coins and Bone Meal inside.
  tags: [debris]
  pace: 0%
  cost: {energy: 1}
  yields: {dark-coins: 25, bone-meal: 1}
