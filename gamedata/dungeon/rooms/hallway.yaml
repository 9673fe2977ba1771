# The price and the time are for each tile.
id: hallway
description: Joins rooms that share no edge.
shape: 1x1
cost: {crystals: 5}
buildTime: 1h
maxInhabitants: 2
