# The price and the time are for each tile.
id: hallway
description: Joins rooms that share no edge. Only two can fight abreast in it, and its guards strike first.
shape: 1x1
cost: {crystals: 5}
buildTime: 1h
maxInhabitants: 2
role: patrol

rules:
  - {id: single-file, modify: {frontage: +2}}
  - {id: dark-corners, modify: {ambush: true}}
  - {id: living-mechanisms, while: {researched: living-traps}, modify: {keepsTraps: true}}
  - id: living-traps            # the project's own rule reaches only rooms
    on: {every: 1d}
    while: {researched: living-traps}
    cost: {food: 5}
    do: [rearm]
