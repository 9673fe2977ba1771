# The price and the time are for each tile.
id: hallway
description: Joins rooms that share no edge.
shape: 1x1
cost: {crystals: 5}
buildTime: 1h
maxInhabitants: 2
role: patrol

rules:
  - id: living-traps            # the project's own rule reaches only rooms
    on: {every: 1d}
    while: {researched: living-traps}
    cost: {food: 5}
    do: [rearm]
