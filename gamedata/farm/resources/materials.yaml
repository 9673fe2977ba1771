# The backpack holds so much of each.
- {id: rotten-wood, description: "The farm's basic timber, cleared from Dead Trees or fetched by zombies.", start: 10, storage: 500}
- {id: bones, singular: Bone, description: "Dug from Skull Piles and graves, and used for plots, buildings and Bone Meal.", start: 10, storage: 500}
- {id: stone, description: "Broken from Tombstones and Ruins, for walls, Paths and the sturdier buildings.", storage: 500}
- {id: straw, description: "Pulled from Grave Weeds, to thatch shelters, stuff dummies and fatten Meat.", storage: 500}
- {id: glass, description: "Found in Ruins or melted in the Scrap Yard, for laboratories and the Greenhouse.", storage: 500}
- {id: herbs, singular: Herb, description: "Picked from Grave Weeds and in the Haunted Forest, and brewed into most potions.", storage: 500}
- {id: iron-scraps, singular: Iron Scrap, description: "Salvaged from Ruins and fallen Soldiers, for weapons, traps and machinery.", storage: 500}
- {id: cloth, description: "Salvaged or looted from the living, and used for bags, armour and stitching up zombies.", storage: 500}
- {id: meat, description: What zombies eat each day. It spoils if it is kept too long., start: 5, storage: 500}
- {id: blood-water, kind: item, start: 10, storage: 10, description: The bucket holds ten doses.}
- {id: corpse-parts, singular: Corpse Part, description: "Leftovers of the dead, used in compost, surgery and alchemy.", kind: item}
- {id: dark-wood, description: "Fine timber from Gnarled Oaks and the Haunted Forest, for blades and grander works.", kind: item}
- {id: swamp-tar, description: "Scraped from Tar Pits, to burn in Green Torches and Fire Bombs.", kind: item}
- {id: necrostone, description: "Stone infused with Dark Essence, which the greatest buildings require.", kind: item}
- {id: blood-essence, description: "Distilled in the Blood Bank, for embalming and for work on mutations.", kind: item}
- {id: mutagenic-gel, description: "Scooped from Mutagen Pools. It warps crops, and is the base of several catalysts.", kind: item}
- {id: reinforced-barrier, plural: Reinforced Barriers, description: "A length of Iron Wall, made in the Scrap Yard and ready to put up.", kind: item}

# What the regions yield.
- {id: mushrooms, singular: Mushroom, description: "Picked in the Haunted Forest, for draughts and for the Mad Scientist.", kind: item}
- {id: electronics, description: "Torn out of the Abandoned City, for the Teleporter and the Old Military Base.", kind: item}
- {id: irradiated-metal, description: Prised up in the Toxic Wasteland. A Mutation Lab leaches Radioactive Waste from it., kind: item}
- {id: oil, description: "Siphoned in the Frozen Tundra, to hurry a building's job or fill a Fire Bomb.", kind: item}
- {id: ancient-relic, plural: Ancient Relics, description: Thawed out of the Frozen Tundra. A Research Library can decipher it into an Ancient Tome., kind: item}
- {id: dragon-bones, singular: Dragon Bone, description: "Unearthed in the Volcano Lair, and carved into Dragonbone Armor.", kind: item}
- {id: fire-essence, description: "Skimmed from lava, at some cost to your health, to temper a Flame Brand.", kind: item}
