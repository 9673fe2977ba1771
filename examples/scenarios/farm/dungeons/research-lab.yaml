# The airlock is a puzzle, and the vat holds the Mutant Blob.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 40
  buildings: [{as: lab, kind: mutation-lab, at: [0, 10]}]
  zombies:
    - {as: k, kind: zombie-king, count: 4, personality: loyal}
commands:
  - travel: toxic-wasteland
  - enter: {dungeon: research-lab, party: [k-1, k-2, k-3]}
  - pull: seal
  - pull: vent
  - pull: unlock
  - explore: cages
  - fight: 3600
  - explore: archive
  - explore: vat-room
  - fight: 3600
  - expect: {delve: null, dungeons: [research-lab], resources.evolution-serum: 2, resources.mutation-recipe: 1}
  - return
  - mutate: {in: lab, zombie: k-4, catalyst: corrupted-dna}
