- {id: shovel, kind: item, start: 1}
- {id: scythe, kind: item, start: 1}
- {id: necromancers-staff, name: "Necromancer's Staff", kind: item, start: 1}
- {id: iron-shovel, kind: item, storage: 1}
- {id: leather-bag, kind: item, storage: 1}
- {id: axe, kind: item, storage: 1}
- {id: pickaxe, kind: item, storage: 1}
- {id: crowbar, kind: item, storage: 1}
- {id: iron-bucket, kind: item, storage: 1}
- {id: gas-mask, kind: item, storage: 1}
- {id: lab-charter, kind: item, storage: 1}

- {id: bone-meal, kind: item}
- {id: corpse-dust, kind: item}
- {id: dark-essence, kind: item}
- {id: mutation-serum, kind: item}

- {id: radioactive-waste, kind: item}
- {id: corrupted-dna, name: Corrupted DNA, kind: item}
- {id: evolution-serum, kind: item}
- {id: primal-essence, kind: item}

- {id: rusty-sword, kind: item}
- {id: wooden-shield, kind: item}
- {id: preservation-amulet, kind: item}
- {id: combat-stim, kind: item}
- {id: calming-tonic, kind: item}
- {id: healing-draught, kind: item}
- {id: seers-draught, kind: item, name: "Seer's Draught"}

# Each of these is spent to put up a building.
- {id: house-frame, kind: item}
- {id: black-cat, kind: item}
- {id: carrion-raven, kind: item}
- {id: goblin-totem, kind: item}
- {id: blood-fountain, kind: item}
