# The backpack holds so much of each.
- {id: rotten-wood, start: 10, storage: 500}
- {id: bones, start: 10, storage: 500}
- {id: stone, storage: 500}
- {id: straw, storage: 500}
- {id: glass, storage: 500}
- {id: herbs, storage: 500}
- {id: iron-scraps, storage: 500}
- {id: cloth, storage: 500}
- {id: meat, start: 5, storage: 500}
- {id: blood-water, kind: item, start: 10, storage: 10, description: The bucket holds ten doses.}
- {id: corpse-parts, kind: item}
- {id: dark-wood, kind: item}
- {id: swamp-tar, kind: item}
- {id: necrostone, kind: item}
- {id: blood-essence, kind: item}
- {id: mutagenic-gel, kind: item}
- {id: reinforced-barrier, kind: item}

# What the regions yield.
- {id: mushrooms, kind: item}
- {id: electronics, kind: item}
- {id: irradiated-metal, kind: item}
- {id: oil, kind: item}
- {id: ancient-relic, kind: item}
- {id: dragon-bones, kind: item}
- {id: fire-essence, kind: item}
