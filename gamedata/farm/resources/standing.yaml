- {id: merchant-friendship, description: "Grows with each deal with the Death Merchant, until he will keep a stall on the farm.", kind: reputation}
- {id: collector-friendship, description: "Earned by trading Bones to the Bone Collector, who may in time move in.", kind: reputation}
- {id: keeper-friendship, description: "The Grave Keeper's regard, won by mending the cemetery gates.", kind: reputation}
- {id: scientist-friendship, description: Earned by bringing the Mad Scientist samples. It leads to plans for a Mutation Lab., kind: reputation}
- {id: spirit-friendship, description: The gratitude of the Wandering Spirits whose bodies you have buried., kind: reputation}
- {id: goblin-friendship, description: "Rises as you trade with the Merchant Caravan, until the goblins will camp with you.", kind: reputation}

- {id: flawless-wins, singular: Flawless Win, description: Victories won since a zombie last fell., kind: tally}
- {id: days-unrobbed, singular: Day Unrobbed, description: How long it is since raiders got away with anything., kind: tally}
- {id: happy-days, singular: Happy Day, description: Days in a row on which a good-sized horde has all been happy., kind: tally}
- {id: samples-delivered, singular: Sample Delivered, kind: tally}
- {id: muster-roll, kind: tally}
- {id: full-musters, singular: Full Muster, kind: tally}

# What contests between farms count.
- {id: combat-rating, description: Your renown in war. Fortresses and castles count for most., kind: tally}
- {id: arena-waves, singular: Arena Wave, description: Counts the waves of the Zombie Arena and the Shambler Trial that you have got through., kind: tally}
- {id: rush-kills, singular: Rush Kill, description: The foes that your borrowed hordes have slain in the Zombie Rush., kind: tally}
- {id: apocalypse-waves, singular: Apocalypse Wave, description: Your running score against the endless waves of the Apocalypse., kind: tally}
- {id: nights-survived, singular: Night Survived, description: The nightly raids that you have repelled in the Survival Challenge., kind: tally}
- {id: werewolf-damage, description: The harm that you have done to the Blood Moon Werewolf., kind: tally}
- {id: invaders-slain, singular: Invader Slain, description: The demons that you have slain in the Horde Invasion., kind: tally}
- {id: demon-king-damage, description: Your part in wearing down the Demon King., kind: tally}
- {id: lowland-influence, description: Earned by slaying lowland defenders. Guilds compete for the lowlands with it., kind: tally}
- {id: forest-influence, description: "Your guild's claim to the forest, made by slaying its defenders.", kind: tally}
- {id: highland-influence, description: "Foes slain in the highlands, which count towards a guild's hold on them.", kind: tally}
- {id: guild-works, singular: Guild Work, description: "Your contributions at the Guild Hall, which complete the guild's projects.", kind: tally}
- {id: days-to-the-capital, singular: Day to the Capital, description: Counts the days until you take the Capital City., kind: tally}
