id: royal-tomb
requires: {visiting: frozen-tundra, level: {atLeast: 35}}
cost: {energy: 20}
recovers: 60d
entrance: gate
vault: throne
rooms:
  - {id: gate, doors: [causeway]}
  - {id: causeway, trap: 25%, deadly: 25%, disarmed: {learnt: fortitude}, doors: [guardroom, hall-of-kings]}
  - {id: guardroom, guards: royal-guard, doors: [chapel], loot: {jewels: 4, corpse-dust: 8}}
  - {id: hall-of-kings, levers: [founder, conqueror, builder, madman], hint: "One made the realm, one widened it, one walled it, one lost it.", trap: 20%, deadly: 10%}
  - {id: chapel, heals: 60%, doors: [throne]}
  - {id: throne, keys: [hall-of-kings], guards: mad-king, loot: {ancient-seed: 2, royal-blood: 2}}
