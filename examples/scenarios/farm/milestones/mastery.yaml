# Checks the long-term goals, each of which starts one step from completion.
ruleset: farm
setup:
  quiet: true
  cleared: true
  level: 29
  time: {day: 60, hour: 23}
  resources: {experience: 26099.5, bones: 8, rotten-wood: 10, stone: 5, soul-essence: 0}
  research: [binding-sigils]
  lands: [haunted-grove, bog-of-decay, abandoned-village]
  milestones: [first-freak, apex-predator]
  done: {harvest: 100}
  buildings:
    - {kind: bone-mill, at: [0, 10]}
    - {kind: corpse-composter, at: [2, 10]}
    - {kind: command-center, at: [4, 10]}
    - {kind: training-grounds, at: [8, 10]}
    - {kind: mutation-lab, at: [13, 10]}
    - {kind: infirmary, at: [16, 10]}
    - {kind: graveyard-pit, at: [18, 10]}
    - {kind: flesh-farm, at: [0, 15]}
    - {kind: scrap-yard, at: [3, 15]}
    - {kind: research-library, at: [6, 15]}
    - {kind: greenhouse, at: [9, 15]}
    - {kind: blood-bank, at: [13, 15]}
    - {kind: alchemy-lab, at: [15, 15]}
    - {kind: mausoleum, at: [0, 20], level: 2}
    - {kind: mausoleum, at: [3, 20], level: 2}
    - {kind: mausoleum, at: [6, 20], level: 2}
    - {kind: mausoleum, at: [9, 20], level: 2}
    - {kind: mausoleum, at: [12, 20], level: 2}
    - {kind: mausoleum, at: [15, 20], level: 2}
    - {kind: mausoleum, at: [18, 20], level: 2}
    - {kind: mausoleum, at: [21, 20], level: 2}
    - {kind: bone-pile, at: [0, 26]}
    - {kind: bone-pile, at: [1, 26]}
    - {kind: bone-pile, at: [2, 26]}
    - {kind: bone-pile, at: [3, 26]}
    - {kind: bone-pile, at: [4, 26]}
    - {kind: bone-pile, at: [5, 26]}
    - {kind: bone-pile, at: [6, 26]}
    - {kind: bone-pile, at: [7, 26]}
    - {kind: bone-pile, at: [8, 26]}
    - {kind: bone-pile, at: [9, 26]}
    - {kind: bone-pile, at: [10, 26]}
    - {kind: bone-pile, at: [11, 26]}
    - {kind: bone-pile, at: [12, 26]}
    - {kind: bone-pile, at: [13, 26]}
    - {kind: bone-pile, at: [14, 26]}
    - {kind: bone-pile, at: [15, 26]}
    - {kind: bone-pile, at: [16, 26]}
    - {kind: bone-pile, at: [17, 26]}
    - {kind: bone-pile, at: [18, 26]}
    - {kind: bone-pile, at: [19, 26]}
    - {kind: bone-pile, at: [20, 26]}
    - {kind: bone-pile, at: [21, 26]}
    - {kind: bone-pile, at: [22, 26]}
    - {kind: bone-pile, at: [23, 26]}
    - {kind: bone-pile, at: [24, 26]}
    - {kind: bone-pile, at: [0, 28]}
    - {kind: bone-pile, at: [1, 28]}
    - {kind: bone-pile, at: [2, 28]}
    - {kind: bone-pile, at: [3, 28]}
    - {kind: bone-pile, at: [4, 28]}
    - {kind: bone-pile, at: [5, 28]}
    - {kind: bone-pile, at: [6, 28]}
    - {kind: bone-pile, at: [7, 28]}
    - {kind: bone-pile, at: [8, 28]}
    - {kind: bone-pile, at: [9, 28]}
    - {kind: bone-pile, at: [10, 28]}
    - {kind: bone-pile, at: [11, 28]}
    - {kind: bone-pile, at: [12, 28]}
    - {kind: bone-pile, at: [13, 28]}
    - {kind: bone-pile, at: [14, 28]}
    - {kind: bone-pile, at: [15, 28]}
    - {kind: bone-pile, at: [16, 28]}
    - {kind: bone-pile, at: [17, 28]}
    - {kind: bone-pile, at: [18, 28]}
    - {kind: bone-pile, at: [19, 28]}
    - {kind: bone-pile, at: [20, 28]}
    - {kind: bone-pile, at: [21, 28]}
    - {kind: bone-pile, at: [22, 28]}
    - {kind: bone-pile, at: [23, 28]}
  plots: [{as: p, at: [0, 0], seed: ancient-seed, ripe: true}]
  zombies:
    - {kind: shambler, count: 94}
    - {kind: runner}
    - {kind: brute}
    - {kind: spitter}
    - {kind: ghoul}
    - {kind: lich}
commands:
  - harvest: p
  - expect: {level: 31, milestones: {one-of-each: true, hundred-strong: true}, resources.soul-essence: 30}
  - build: {kind: blood-well, at: [5, 5]}
  - build: {kind: bone-pile, at: [6, 6]}
  - wait: 1h
  - expect: {resources.soul-essence: 46}   # Architect 10, Decorator 3, First Year 3
