id: ancient-crypt
description: A lich's vault under the cemetery, where a ring waits that lets you hold more Energy.
requires: {visiting: forgotten-cemetery, level: {atLeast: 4}}
cost: {energy: 20}
recovers: 30d
entrance: stair
vault: sanctum
rooms:
  - {id: stair, description: Worn steps lead down out of the daylight., doors: [ossuary, gallery]}
  - id: ossuary
    description: The Bones are stacked to the roof, and not all of them lie still.
    guards: crypt-guards
    doors: [sanctum]
    loot: {bones: 20, corpse-dust: 3}
  - id: gallery
    description: A long passage with levers set in its wall.
    levers: [skull, candle, bell]
    hint: "First the head, then the flame, and last the knell."
    trap: 10%
  - {id: sanctum, description: The Crypt Lich keeps its treasure here., keys: [gallery], guards: crypt-lich, loot: {dark-coins: 200, mystery-seed: 1}}
rules:
  - {id: necromancers-ring, name: "Necromancer's Ring", modify: {storage: {energy: 10}}}
