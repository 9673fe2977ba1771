id: research-lab
description: Its specimens guard serums, and notes that make your own experiments surer.
requires: {visiting: toxic-wasteland}
cost: {energy: 20}
recovers: 30d
entrance: airlock
vault: vat-room
rooms:
  - id: airlock
    description: The way in has a procedure.
    levers: [seal, vent, unlock]
    hint: "Shut the outer door, clear the air, open the inner."
    trap: 15%
    doors: [cages, archive]
  - {id: cages, description: The specimens are no longer inside them., guards: lab-specimens, doors: [vat-room], loot: {corrupted-dna: 2}}
  - {id: archive, description: "A quiet room to recover in, among Ancient Tomes.", heals: 30%, loot: {ancient-tome: 2}}
  - id: vat-room
    description: The Mutant Blob has outgrown its vat.
    keys: [archive]
    guards: mutant-blob
    loot: {evolution-serum: 2, mutation-serum: 2, mutation-recipe: 1}
rules:
  - {id: research-notes, modify: {labSuccess: 10%}}
