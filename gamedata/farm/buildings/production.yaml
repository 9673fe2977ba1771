- id: bone-mill
  description: Turns out Bone Meal by itself, and more if you bring it Bones to grind.
  tags: [producer]
  shape: 2x2
  requires: {level: {atLeast: 3}}
  cost: {rotten-wood: 20, bones: 20}
  buildTime: 2h
  posts: 1
  produces: {bone-meal: 3/d}
  levels:
    - {cost: {rotten-wood: 40, iron-scraps: 5}, requires: {researched: geared-mills}, buildTime: 4h}
  rules:
    - {id: grind-bones, tags: [brew], on: {craft: 2h}, cost: {bones: 3}, do: [gain: {bone-meal: 3}]}
    - {id: gears, while: {ownLevel: {atLeast: 2}}, modify: {work: 100%}}
    - {id: hauler, while: {is: staffed}, modify: {work: 50%}}
- id: corpse-composter
  description: Rots Corpse Parts down into Corpse Dust for your crops.
  shape: 2x2
  requires: {level: {atLeast: 5}}
  cost: {rotten-wood: 30, bones: 10, iron-scraps: 3}
  buildTime: 3h
  rules:
    - {id: compost, tags: [brew], on: {craft: 4h}, cost: {corpse-parts: 3}, do: [gain: {corpse-dust: 2}]}
- id: graveyard-pit
  description: Yields a steady supply of Bones, some Corpse Parts and, now and then, a Shambler.
  tags: [producer]
  shape: 2x2
  requires: {level: {atLeast: 5}}
  cost: {stone: 20, corpse-parts: 4}
  buildTime: 4h
  limit: 3
  produces: {bones: 1.25/h}   # one a real minute
  rules:
    - {id: parts, on: {every: 1d}, at: 3h, chance: 50%, do: [gain: {corpse-parts: 1}]}
    - {id: crawler, on: {every: 1d}, at: 3h, unasked: true, chance: 5%, do: [raise: shambler]}
- id: flesh-farm
  description: Raises Meat for the horde, and more if you bring Straw for fattening.
  tags: [producer]
  shape: 3x2
  requires: {level: {atLeast: 7}}
  cost: {rotten-wood: 40, straw: 10, livestock: 1}
  buildTime: 6h
  produces: {meat: 0.208334/h}   # five a day
  levels:
    - {cost: {rotten-wood: 40, livestock: 2}, buildTime: 6h}
    - {cost: {stone: 60, livestock: 4}, requires: {researched: meat-farming}, buildTime: 12h}
  rules:
    - {id: second-pen, while: {ownLevel: {atLeast: 2, below: 3}}, multiply: {work: 3}}
    - {id: third-pen, while: {ownLevel: {atLeast: 3}}, multiply: {work: 7}}
    - {id: fatten, on: {craft: 6h}, cost: {straw: 6}, do: [gain: {meat: 15}]}
- id: scrap-yard
  description: Makes weapons, armour and Glass, and breaks unwanted gear down for materials.
  shape: 3x3
  requires: {level: {atLeast: 10}}
  cost: {rotten-wood: 50, stone: 30, iron-scraps: 5}
  buildTime: 6h
  rules:
    - {id: forge-a-sword, on: {craft: 2h}, cost: {iron-scraps: 4}, do: [gain: {rusty-sword: 1}]}
    - {id: nail-a-shield, on: {craft: 2h}, cost: {rotten-wood: 12}, do: [gain: {wooden-shield: 1}]}
    - {id: forge-a-shovel, on: {craft: 4h}, cost: {iron-scraps: 10, rotten-wood: 5}, do: [gain: {iron-shovel: 1}]}
    - {id: melt-armor, on: {craft: 2h}, cost: {knights-armor: 1}, do: [gain: {iron-scraps: 10, cloth: 2}]}
    - {id: melt-glass, on: {craft: 3h}, cost: {stone: 6, rotten-wood: 3}, do: [gain: {glass: 3}]}
    - {id: brace-a-barrier, on: {craft: 2h}, cost: {rotten-wood: 8, iron-scraps: 2}, do: [gain: {reinforced-barrier: 2}]}
    - {id: knap-a-blade, on: {craft: 6h}, cost: {obsidian: 3, dark-wood: 1}, do: [gain: {obsidian-blade: 1}]}
    - {id: melt-a-sword, on: {craft: 1h}, cost: {rusty-sword: 1}, do: [gain: {iron-scraps: 2}]}
    - {id: split-a-shield, on: {craft: 1h}, cost: {wooden-shield: 1}, do: [gain: {rotten-wood: 6}]}
    - {id: shatter-a-blade, on: {craft: 1h}, cost: {obsidian-blade: 1}, do: [gain: {obsidian: 1}]}
    - {id: unpick-bone-armor, on: {craft: 1h}, cost: {bone-armor: 1}, do: [gain: {bones: 40}]}
    - {id: break-up-a-frame, on: {craft: 2h}, cost: {house-frame: 1}, do: [gain: {rotten-wood: 30, stone: 30, iron-scraps: 5}]}
    - {id: assemble-full-plate, on: {craft: 8h}, cost: {knights-armor: 3, iron-scraps: 10}, do: [gain: {full-plate: 1}]}
    - {id: carve-dragonbone, on: {craft: 12h}, cost: {dragon-bones: 4, cloth: 5}, do: [gain: {dragonbone-armor: 1}]}
    - {id: temper-a-brand, on: {craft: 8h}, cost: {obsidian-blade: 1, fire-essence: 2}, do: [gain: {flame-brand: 1}]}
    - {id: cast-a-cannon, on: {craft: 12h}, while: {conquered: powder-keep}, cost: {iron-scraps: 60}, do: [gain: {cannon-barrel: 1}]}
- id: alchemy-lab
  description: Brews potions and bombs, and makes charms, Dark Essence and Necrostone.
  shape: 2x2
  requires: {level: {atLeast: 14}}
  cost: {stone: 40, glass: 10, iron-scraps: 5}
  buildTime: 8h
  rules:
    - {id: distil-dark-essence, tags: [brew], on: {craft: 6h}, cost: {corpse-dust: 2, herbs: 3}, do: [gain: {dark-essence: 1}]}
    - {id: infuse-necrostone, on: {craft: 4h}, cost: {stone: 10, dark-essence: 1}, do: [gain: {necrostone: 2}]}
    - {id: brew-a-stim, tags: [brew], on: {craft: 3h}, cost: {brainz: 1, herbs: 2}, do: [gain: {combat-stim: 2}]}
    - {id: brew-a-tonic, tags: [brew], on: {craft: 3h}, cost: {herbs: 4, blood-water: 2}, do: [gain: {calming-tonic: 1}]}
    - {id: cast-an-amulet, on: {craft: 8h}, cost: {soul-fragment: 2, iron-scraps: 2}, do: [gain: {preservation-amulet: 1}]}
    - {id: render-gel, tags: [brew], on: {craft: 4h}, cost: {herbs: 3, corpse-parts: 3}, do: [gain: {mutagenic-gel: 1}]}
    - {id: culture-a-virus, tags: [brew], on: {craft: 4h}, cost: {corpse-parts: 4, glass: 1}, do: [gain: {virus-bomb: 1}]}
    - {id: pack-a-fire-bomb, tags: [brew], on: {craft: 2h}, cost: {swamp-tar: 2, gunpowder: 1}, do: [gain: {fire-bomb: 1}]}
    - {id: profane-a-talisman, on: {craft: 6h}, cost: {holy-water: 1, ice-crystal: 1}, do: [gain: {holy-talisman: 1}]}
    - {id: arm-a-bomber, on: {craft: 2h}, cost: {shambler-seed: 1, gunpowder: 2}, do: [gain: {bomber-seed: 1}]}
    - {id: bottle-burning-oil, tags: [brew], on: {craft: 2h}, cost: {oil: 1, glass: 1}, do: [gain: {fire-bomb: 1}]}
    - {id: brew-healing, tags: [brew], on: {craft: 2h}, while: {researched: field-alchemy}, cost: {mushrooms: 2, herbs: 2}, do: [gain: {healing-draught: 1}]}
    - {id: brew-farsight, name: Brew a Seer's Draught, tags: [brew], on: {craft: 3h}, while: {researched: field-alchemy}, cost: {mushrooms: 3, brainz: 1}, do: [gain: {seers-draught: 1}]}
- id: blood-bank
  description: Keeps plenty of Blood Water fresh, and distils the surplus into Blood Essence.
  shape: 2x2
  requires: {level: {atLeast: 15}, researched: cooling}
  cost: {stone: 40, glass: 20}
  buildTime: 8h
  limit: 2
  rules:
    - {id: vats, modify: {storage: {blood-water: 100}, spoilage: {blood-water: -100%}}}
    - {id: distils, name: Distilling, on: {every: 1d}, while: {stock: {blood-water: {atLeast: 60}}}, cost: {blood-water: 30}, do: [gain: {blood-essence: 1}]}
- id: mutation-lab
  description: Mutates and fuses zombies, and prepares catalysts. A failed experiment may explode.
  shape: 3x3
  requires:
    level: {atLeast: 15}
    reached: lab-plans
    any: [{buildings: {is: mutation-lab, atMost: 0}}, {stock: {lab-charter: {atLeast: 1}}}]
  cost: {stone: 60, glass: 20, iron-scraps: 20, soul-fragment: 2}
  buildTime: 12h
  limit: 2
  lab: true
  rules:
    - {id: explosion, on: mishap, within: 2, chance: 25%, do: [damage: 30%]}
    - {id: concentrate-waste, on: {craft: 2h}, cost: {mutagenic-gel: 1, iron-scraps: 1}, do: [gain: {radioactive-waste: 1}]}
    - {id: leach-metal, on: {craft: 2h}, cost: {irradiated-metal: 1}, do: [gain: {radioactive-waste: 1, iron-scraps: 2}]}
    - {id: corrupt-dna, name: Corrupt DNA, on: {craft: 4h}, cost: {mutagenic-gel: 1, corpse-parts: 3}, do: [gain: {corrupted-dna: 1}]}
    - {id: mix-a-serum, tags: [brew], on: {craft: 8h}, cost: {herbs: 5, mutagenic-gel: 2, blood-essence: 1}, do: [gain: {mutation-serum: 1}]}
    - {id: splice-a-serum, on: {craft: 12h}, cost: {corrupted-dna: 2, corpse-parts: 10}, do: [gain: {evolution-serum: 1}]}
    - {id: refine-primal-essence, on: {craft: 1d}, while: {researched: primal-rites}, cost: {soul-essence: 5, dark-essence: 3}, do: [gain: {primal-essence: 1}]}
    - {id: crown-a-seed, on: {craft: 1d}, cost: {royal-blood: 2, ghoul-seed: 1}, do: [gain: {royal-seed: 1}]}
- id: haulers-yard
  name: "Hauler's Yard"
  description: Its zombie speeds up the producers nearby, and keeps the troughs there filled.
  shape: 2x2
  form: flat
  requires: {level: {atLeast: 8}}
  cost: {rotten-wood: 30, iron-scraps: 4}
  limit: 3
  posts: 1
  rules:
    - {id: carries-goods, while: {is: staffed}, within: 6, to: {is: producer}, modify: {work: 20%}}
    - {id: carries-meat, on: {every: 1d}, at: 5h, while: {is: staffed}, within: 6, to: {is: feeding-trough}, do: [restock]}
    - {id: carries-bones, on: {every: 1d}, at: 12h, while: {is: staffed, near: {is: bone-pile, within: 6}}, do: [gain: {bones: 3}]}
