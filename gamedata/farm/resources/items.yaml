- {id: shovel, plural: Shovels, description: "Needed for planting, and for digging up old graves.", kind: item, start: 1}
- {id: scythe, plural: Scythes, description: "Needed to harvest zombies, and to pick Mushrooms.", kind: item, start: 1}
- {id: necromancers-staff, name: "Necromancer's Staff", plural: Necromancer's Staffs, description: "Without it, no zombie takes your orders.", kind: item, start: 1}
- {id: iron-shovel, plural: Iron Shovels, description: "Makes debris less tiring to clear, and is needed to dig out Wrecks and Dragon Bones.", kind: item, storage: 1}
- {id: leather-bag, plural: Leather Bags, description: "Sewn in the Necromancer's Hut, it lets you carry more everyday materials.", kind: item, storage: 1}
- {id: axe, plural: Axes, description: "Gets more wood from the farm's trees, and fells those of the Haunted Forest.", kind: item, storage: 1}
- {id: pickaxe, plural: Pickaxes, description: "Gets more from Tombstones and Meteorites, and mines ore, ice and Obsidian on journeys.", kind: item, storage: 1}
- {id: crowbar, plural: Crowbars, description: "Gets more from Ruins and Wrecks, and prises salvage out of the Abandoned City.", kind: item, storage: 1}
- {id: iron-bucket, plural: Iron Buckets, description: "Holds more Blood Water, and can fetch Oil and Fire Essence from far regions.", kind: item, storage: 1}
- {id: gas-mask, plural: Gas Masks, description: Keeps out the fumes that greet you in the Toxic Wasteland., kind: item, storage: 1}
- {id: lab-charter, plural: Lab Charters, description: Permits you to build a second Mutation Lab., kind: item, storage: 1}

- {id: bone-meal, description: "A simple fertiliser from the Bone Mill, for faster and better crops.", kind: item}
- {id: corpse-dust, description: A fertiliser that favours quality over speed. The Corpse Composter makes it., kind: item}
- {id: dark-essence, description: "A potent fertiliser distilled in the Alchemy Lab, and the making of Necrostone.", kind: item}
- {id: mutation-serum, plural: Mutation Serums, description: Mixed in the Mutation Lab. A crop fertilised with it comes up mutated., kind: item}

- {id: radioactive-waste, description: "A catalyst for mutations of the body, and the filling of a Toxic Moat.", kind: item}
- {id: corrupted-dna, name: Corrupted DNA, description: A catalyst that gives a zombie a new ability. The Death Merchant sells it., kind: item}
- {id: evolution-serum, plural: Evolution Serums, description: A catalyst that lets you choose the mutation. It is spliced from Corrupted DNA., kind: item}
- {id: primal-essence, description: "A catalyst for the greatest mutations, refined from Soul Essence and Dark Essence.", kind: item}

- {id: rusty-sword, plural: Rusty Swords, description: "A zombie's first weapon, forged from Iron Scraps in the Scrap Yard.", kind: item}
- {id: wooden-shield, plural: Wooden Shields, description: "Cheap protection for a zombie, nailed together in the Scrap Yard.", kind: item}
- {id: preservation-amulet, plural: Preservation Amulets, description: A charm from the Alchemy Lab that slows a hungry zombie's decay., kind: item}
- {id: combat-stim, plural: Combat Stims, description: "Brewed from Brainz and Herbs, it makes a zombie faster and fiercer for a while.", kind: item}
- {id: calming-tonic, plural: Calming Tonics, description: Cures a zombie of Madness or cowardice. The Alchemy Lab brews it., kind: item}
- {id: healing-draught, plural: Healing Draughts, description: Restores the necromancer's Vitality. It is not for zombies., kind: item}
- {id: seers-draught, plural: Seer's Draughts, kind: item, name: "Seer's Draught", description: "Drink it to foresee the weather, spot raiders sooner and sharpen the horde's aim."}

# Each of these is spent to put up a building.
- {id: house-frame, plural: House Frames, description: "Saved from a Ruined House, to be restored as a cottage, a smithy or a gaol.", kind: item}
- {id: black-cat, plural: Black Cats, description: "Bought from the Merchant Caravan. Give it a Cat Basket, and it will look after your Meat.", kind: item}
- {id: carrion-raven, plural: Carrion Ravens, description: "A scavenger sold by the Merchant Caravan, in need of a Raven Perch.", kind: item}
- {id: goblin-totem, plural: Goblin Totems, description: "A souvenir of the Merchant Caravan, ready to be put up on the farm.", kind: item}
- {id: blood-fountain, plural: Blood Fountains, description: An ornament from the Merchant Caravan. Set it up to cheer your zombies., kind: item}
