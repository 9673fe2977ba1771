id: cathedral-ruins
description: The faithful still hold it. Clear them out, and its shrine strengthens your horde.
requires: {visiting: abandoned-city, level: {atLeast: 28}}
cost: {energy: 20}
recovers: 30d
entrance: porch
vault: shrine
rooms:
  - {id: porch, description: The cathedral's doors hang open., doors: [nave]}
  - {id: nave, description: The congregation has not gone home., guards: last-faithful, doors: [belfry, undercroft], loot: {holy-water: 2}}
  - {id: belfry, description: The bell ropes are still sound., levers: [matins, noon, vespers], hint: Ring the hours as the day would., trap: 20%}
  - {id: undercroft, description: "A cool, dark place where the party can mend.", heals: 50%, doors: [shrine], loot: {corpse-dust: 4}}
  - {id: shrine, description: The Last Bishop waits at the altar., keys: [belfry], guards: last-bishop, loot: {holy-water: 4, priest-seed: 2}}
rules:
  - {id: dark-shrine, modify: {might: 5%}}
