id: ancient-crypt
requires: {visiting: forgotten-cemetery, level: {atLeast: 4}}
cost: {energy: 20}
recovers: 30d
entrance: stair
vault: sanctum
rooms:
  - {id: stair, doors: [ossuary, gallery]}
  - {id: ossuary, guards: crypt-guards, doors: [sanctum], loot: {bones: 20, corpse-dust: 3}}
  - {id: gallery, levers: [skull, candle, bell], hint: "First the head, then the flame, and last the knell.", trap: 10%}
  - {id: sanctum, keys: [gallery], guards: crypt-lich, loot: {dark-coins: 200, mystery-seed: 1}}
rules:
  - {id: necromancers-ring, name: "Necromancer's Ring", modify: {storage: {energy: 10}}}
