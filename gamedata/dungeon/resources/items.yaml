# What the Dark Forge makes. The fine kinds come from a Hellfire Furnace.
- {id: worker-tools, kind: item, description: Picks and trowels for one worker.}
- {id: fine-tools, kind: item, description: Twice as good as Worker Tools.}
- {id: armor-sets, kind: item, description: Whoever wears one is harder to frighten.}
- {id: fine-armor, kind: item, description: Twice as good as an Armor Set.}
- {id: weapons, kind: item, description: A blade and a shield for one fighter.}
- {id: fine-weapons, kind: item, description: Twice as good as plain Weapons.}
- {id: legendary-weapons, kind: item, description: Forged around a soul.}
- {id: ritual-daggers, kind: item, description: The price of certain fusions.}
- {id: trap-components, kind: item, description: The moving parts of a Blade Trap.}

# What the Alchemy Lab brews.
- {id: healing-potions, kind: item, description: Ends a fright and keeps the next away for a day.}
- {id: water-potions, kind: item, description: A spell of better work.}
- {id: void-potions, kind: item, description: A day of harder blows.}

- {id: mana-charges, kind: item, storage: 50, description: Each is 10 Flux in a Mana Battery.}
