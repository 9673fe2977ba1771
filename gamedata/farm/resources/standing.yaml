- {id: merchant-friendship, kind: reputation}
- {id: collector-friendship, kind: reputation}
- {id: keeper-friendship, kind: reputation}
- {id: scientist-friendship, kind: reputation}
- {id: spirit-friendship, kind: reputation}
- {id: goblin-friendship, kind: reputation}

- {id: flawless-wins, kind: tally}
- {id: days-unrobbed, kind: tally}
- {id: happy-days, kind: tally}
- {id: samples-delivered, kind: tally}
- {id: muster-roll, kind: tally}
- {id: full-musters, kind: tally}

# What contests between farms count.
- {id: combat-rating, kind: tally}
- {id: arena-waves, kind: tally}
- {id: rush-kills, kind: tally}
- {id: apocalypse-waves, kind: tally}
- {id: nights-survived, kind: tally}
- {id: werewolf-damage, kind: tally}
- {id: invaders-slain, kind: tally}
- {id: demon-king-damage, kind: tally}
- {id: lowland-influence, kind: tally}
- {id: forest-influence, kind: tally}
- {id: highland-influence, kind: tally}
- {id: guild-works, kind: tally}
- {id: days-to-the-capital, kind: tally}
