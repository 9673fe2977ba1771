# What the Alchemy Lab, the Mutation Lab and the Blood Bank make.
ruleset: farm
setup:
  quiet: true
  cleared: true
  research: [primal-rites]
  resources: {corpse-dust: 2, herbs: 17, stone: 10, brainz: 1, soul-fragment: 2, iron-scraps: 3, corpse-parts: 16, blood-water: 70, mutagenic-gel: 4, corrupted-dna: 1, soul-essence: 5, dark-essence: 3, royal-blood: 2, ghoul-seed: 1}
  buildings:
    - {as: still, kind: alchemy-lab, at: [0, 0]}
    - {as: lab, kind: mutation-lab, at: [0, 10]}
    - {kind: blood-bank, at: [4, 0]}
commands:
  - craft: {in: still, recipe: distil-dark-essence}
  - craft: {in: lab, recipe: concentrate-waste}
  - wait: 6h
  - craft: {in: still, recipe: infuse-necrostone}
  - craft: {in: lab, recipe: corrupt-dna}
  - wait: 4h
  - craft: {in: still, recipe: brew-a-stim}
  - craft: {in: lab, recipe: splice-a-serum}
  - wait: 12h
  - expect: {resources.blood-essence: 1, resources.blood-water: 40, storage.blood-water: 110}
  - craft: {in: still, recipe: brew-a-tonic}
  - craft: {in: lab, recipe: mix-a-serum}
  - wait: 8h
  - craft: {in: still, recipe: cast-an-amulet}
  - craft: {in: lab, recipe: refine-primal-essence}
  - wait: 1d
  - craft: {in: still, recipe: render-gel}
  - craft: {in: lab, recipe: crown-a-seed}
  - wait: 11d
  - expect:
      resources: {necrostone: 2, combat-stim: 2, calming-tonic: 1, preservation-amulet: 1, mutagenic-gel: 1, blood-water: 38}
  - expect: {resources.radioactive-waste: 1, resources.evolution-serum: 1, resources.mutation-serum: 1, resources.primal-essence: 1, resources.royal-seed: 1}
