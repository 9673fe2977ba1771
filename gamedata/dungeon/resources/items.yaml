# What the Dark Forge makes. The fine kinds come from a Hellfire Furnace.
- {id: worker-tools, singular: Set of Worker Tools, kind: item, description: Picks and trowels for one worker.}
- {id: fine-tools, singular: Set of Fine Tools, kind: item, description: Twice as good as Worker Tools.}
- {id: armor-sets, singular: Armor Set, kind: item, description: Whoever wears one is harder to frighten.}
- {id: fine-armor, kind: item, description: Twice as good as an Armor Set.}
- {id: weapons, singular: Weapon, kind: item, description: A blade and a shield for one fighter.}
- {id: fine-weapons, singular: Fine Weapon, kind: item, description: Twice as good as plain Weapons.}
- {id: legendary-weapons, singular: Legendary Weapon, kind: item, description: Forged around a soul.}
- {id: ritual-daggers, singular: Ritual Dagger, kind: item, description: The price of certain fusions.}
- {id: trap-components, singular: Trap Component, kind: item, description: The moving parts of a Blade Trap.}

# What the Alchemy Lab brews.
- {id: healing-potions, singular: Healing Potion, kind: item, description: Ends a fright and keeps the next away for a day.}
- {id: water-potions, singular: Water Potion, kind: item, description: A spell of better work.}
- {id: void-potions, singular: Void Potion, kind: item, description: A day of harder blows.}

- {id: mana-charges, singular: Mana Charge, kind: item, storage: 50, description: Each is 10 Flux in a Mana Battery.}
