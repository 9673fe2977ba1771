# Fusion's x1.25 applies at most twice over the best natural ancestor, which is the Slime with 15 health.
version: 2
ruleset: dungeon
setup:
  pace: brisk
  quiet: true
  time: {day: 22, hour: 8}
  resources: {food: 500, crystals: 500}
  rooms:
    - {as: pits, kind: breeding-pits, at: [14, 8], upgrades: [gene-splicing]}
  hallways:
    - {as: hall, from: altar, to: pits}
  inhabitants:
    - {as: goo, kind: slime, count: 3}
commands:
  - fuse: {in: pits, parents: [goo-1, kobold-1], into: slime-hybrid, as: first}
  - wait: 1d
  - expect: {inhabitants.first.combat.health: 18.75}
  - fuse: {in: pits, parents: [goo-2, first], into: slime-hybrid, as: second}
  - wait: 1d
  - expect: {inhabitants.second.combat.health: 23.4375}
  - fuse: {in: pits, parents: [goo-3, second], into: slime-hybrid, as: third}
  - wait: 1d
  - expect: {inhabitants.third.combat.health: 23.4375}
