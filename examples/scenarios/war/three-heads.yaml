# A Chimera's heads do 3 to the first two invaders.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  invasion: {kind: raid, entry: surface-entrance, party: [paladin, paladin, paladin], in: 25h}
  resources: {food: 400}
  rooms:
    - {as: pits, kind: breeding-pits, at: [14, 8], upgrades: [gene-splicing, chimera-forge]}
  hallways:
    - {as: hall, from: altar, to: pits}
commands:
  - fuse: {in: pits, parents: [goblin-1, goblin-2, kobold-1], as: beast}
  - wait: 1d
  - expect: {inhabitants.beast.kind: chimera}
  - assign: {who: beast, to: pits}
  - wait: 61
  - expect: {invasion.party.1.wounds: 3, invasion.party.2.wounds: 0}
