id: cathedral-ruins
requires: {visiting: abandoned-city, level: {atLeast: 28}}
cost: {energy: 20}
recovers: 30d
entrance: porch
vault: shrine
rooms:
  - {id: porch, doors: [nave]}
  - {id: nave, guards: last-faithful, doors: [belfry, undercroft], loot: {holy-water: 2}}
  - {id: belfry, levers: [matins, noon, vespers], hint: Ring the hours as the day would., trap: 20%}
  - {id: undercroft, heals: 50%, doors: [shrine], loot: {corpse-dust: 4}}
  - {id: shrine, keys: [belfry], guards: last-bishop, loot: {holy-water: 4, priest-seed: 2}}
rules:
  - {id: dark-shrine, modify: {might: 5%}}
