# Without Gene Splicing and beside a Soul Well, a hybrid may come out sickly and mutated.
ruleset: dungeon
setup:
  quiet: true
  resources: {crystals: 500, food: 500, corruption: 10}
  rooms:
    - {as: pits, kind: breeding-pits, at: [14, 8], upgrades: [rapid-evolution, chimera-forge]}
    - {as: well, kind: soul-well, at: [14, 5]}
  hallways:
    - {from: altar, to: pits}
    - {from: altar, to: well}
  inhabitants:
    - {as: ann, kind: turncoat, room: pits}
commands:
  - craft: {in: pits, recipe: induce-mutation}
  - fuse: {in: pits, parents: [goblin-1, kobold-1], as: whelp}
  - wait: 16h  # 24 / 1.5
  - expect:
      inhabitants.ann.statuses.count: 1
      inhabitants.whelp.statuses.sickly.id: sickly
      inhabitants.whelp.statuses.count: 2
