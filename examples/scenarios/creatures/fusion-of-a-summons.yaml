# The child of a summoned creature goes home when its parent would have.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500}
  rooms:
    - {as: pits, kind: breeding-pits, at: [14, 8], upgrades: [gene-splicing]}
  hallways:
    - {as: hall, from: altar, to: pits}
  inhabitants:
    - {as: goo, kind: slime}
    - {as: fiend, kind: demon, statuses: [summoned]}
commands:
  - fuse: {in: pits, parents: [goo, fiend], into: slime-hybrid, as: child}
  - wait: 1d
  - expect: {inhabitants.child.statuses.summoned.left: 2d}
  - wait: 2d
  - expect: {inhabitants.child: null}
