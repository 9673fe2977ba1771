id: research-lab
requires: {visiting: toxic-wasteland}
cost: {energy: 20}
recovers: 30d
entrance: airlock
vault: vat-room
rooms:
  - {id: airlock, levers: [seal, vent, unlock], hint: "Shut the outer door, clear the air, open the inner.", trap: 15%, doors: [cages, archive]}
  - {id: cages, guards: lab-specimens, doors: [vat-room], loot: {corrupted-dna: 2}}
  - {id: archive, heals: 30%, loot: {ancient-tome: 2}}
  - {id: vat-room, keys: [archive], guards: mutant-blob, loot: {evolution-serum: 2, mutation-serum: 2, mutation-recipe: 1}}
rules:
  - {id: research-notes, modify: {labSuccess: 10%}}
